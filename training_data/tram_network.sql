CREATE TABLE stop(sid INTEGER PRIMARY KEY,sName TEXT,district TEXT,platforms INT,opened INT);
INSERT INTO stop VALUES(1,'Mill Square','Old Town',4,1921),(2,'Ferry Gate','Docklands',2,1954),(3,'Elm Park','Northside',1,1988),(4,'Corn Hall','Old Town',3,1930),(5,'Dry Basin','Docklands',6,2009),(6,'High Moor','Hillside',2,2016);
CREATE TABLE driver(did INTEGER PRIMARY KEY,name TEXT,dob TEXT,salary INT);
INSERT INTO driver VALUES(1,'Ida Brandt','1971-04-02',41000),(2,'Omar Reyes','1989-11-20',36000),(3,'Lena Kovac','1995-06-14',32000),(4,'Paul Dunn','1966-01-30',44000),(5,'Mia Holt','1999-09-09',NULL),(6,'Raj Nair','1982-03-17',38000);
CREATE TABLE tram(tid INTEGER PRIMARY KEY,name TEXT,depot TEXT,Num_of_Seats INT,built INT);
INSERT INTO tram VALUES(1,'Blue Heron','Westfield',64,1998),(2,'Red Arrow','Westfield',80,2012),(3,'Old Bess','Quarry',36,1962),(4,'Silver Fox','Quarry',72,2018),(5,'Green Lady','Canal',48,1985),(6,'Night Owl','Westfield',90,2021);
CREATE TABLE trip(trip_id INTEGER PRIMARY KEY,from_stop INT REFERENCES stop(sid),to_stop INT REFERENCES stop(sid),vehicle INT REFERENCES tram(tid),did INT REFERENCES driver(did),minutes INT,passengers INT);
INSERT INTO trip VALUES(1,1,2,1,1,18,55),(2,2,1,2,1,20,70),(3,1,3,2,2,25,31),(4,3,4,3,3,12,20),(5,1,5,4,2,33,88),(6,4,2,1,4,15,42),(7,4,3,2,1,14,NULL),(8,1,2,4,3,17,61);
