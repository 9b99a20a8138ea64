CREATE TABLE desk (desk_id INTEGER PRIMARY KEY, desk_name TEXT, floor INTEGER, budget INTEGER);
INSERT INTO desk VALUES (1,'Politics',2,420000),(2,'Sport',1,310000),(3,'Business',2,380000),(4,'Culture',3,150000),(5,'Travel',3,60000);
CREATE TABLE journalist (jid INTEGER PRIMARY KEY, jName TEXT, sex TEXT, age INTEGER, nationality TEXT, num_awards INTEGER, desk_id INTEGER REFERENCES desk(desk_id));
INSERT INTO journalist VALUES (1,'Helen Shaw','F',52,'British',7,1),(2,'Dev Patil','M',29,'Indian',1,1),(3,'Ciara Nolan','F',34,'Irish',3,2),(4,'Mark Ellis','M',61,'British',5,3),(5,'Zoe Hart','F',25,'British',0,4),(6,'Sean Burke','M',44,'Irish',2,1),(7,'Amy Chen','F',38,'Canadian',NULL,3);
CREATE TABLE issue (issue_no INTEGER PRIMARY KEY, weekday TEXT, number_of_pages INTEGER, copies_sold INTEGER);
INSERT INTO issue VALUES (501,'Friday',48,82000),(502,'Saturday',96,131000),(503,'Monday',40,67000),(504,'Friday',52,79000),(505,'Saturday',88,140000),(506,'Tuesday',36,61000);
CREATE TABLE article (art_id INTEGER PRIMARY KEY, headline TEXT, genre TEXT, words INTEGER, written_by INTEGER REFERENCES journalist(jid), edited_by INTEGER REFERENCES journalist(jid), issue_no INTEGER REFERENCES issue(issue_no));
INSERT INTO article VALUES (1,'Budget Vote Delayed','News',650,2,1,501),(2,'A Budget for Nobody','Opinion',900,1,4,502),(3,'Rovers Win Cup','News',480,3,4,503),(4,'Inside the Bank','Feature',2400,4,1,502),(5,'Mayor Resigns','News',720,2,1,504),(6,'Life on Stage','Interview',1800,5,6,505),(7,'The Long Campaign','Feature',3100,2,6,502),(8,'Rates Rise Again','News',390,4,1,501);
