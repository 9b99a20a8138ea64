CREATE TABLE institute(inst_code TEXT PRIMARY KEY,iName TEXT,country TEXT,est_year INT,staff_count INT);
INSERT INTO institute VALUES('NVI','Norvik Institute','Norway',1911,840),('LAC','Lakeside College','Canada',1965,1200),('TPO','Turin Polymer Lab','Italy',1998,95),('FJL','Fjord Lab','Norway',2008,60),('MAP','Maple Academy','Canada',1889,2100),('DEL','Delta Centre','Spain',2015,NULL);
CREATE TABLE researcher(rID INTEGER PRIMARY KEY,rName TEXT,age INT,field TEXT,works_at TEXT REFERENCES institute(inst_code));
INSERT INTO researcher VALUES(1,'Sigrid Moe',58,'Physics','NVI'),(2,'Alan Tse',41,'Biology','LAC'),(3,'Rosa Conti',35,'Chemistry','TPO'),(4,'Jon Vik',29,'Biology','NVI'),(5,'Claire Roy',63,'Physics','MAP'),(6,'Dev Shah',47,'Biology','LAC');
CREATE TABLE proposal(pID INTEGER PRIMARY KEY,title TEXT,applicant INT REFERENCES researcher(rID),field TEXT,amt INT,status TEXT,yr INT);
INSERT INTO proposal VALUES(1,'Cold Plasma Jets',1,'Physics',250000,'Funded',2021),(2,'Algae Fuels',2,'Chemistry',90000,'Rejected',2021),(3,'Smart Gels',3,'Chemistry',140000,'Funded',2022),(4,'Algae Genomes',2,'Biology',310000,'Funded',2023),(5,'Thin Films',1,'Physics',60000,'Pending',2023),(6,'Cell Clocks',4,'Biology',45000,'Rejected',2022);
CREATE TABLE review(pID INT REFERENCES proposal(pID),reviewer INT REFERENCES researcher(rID),score INT,hours REAL);
INSERT INTO review VALUES(1,5,9,4),(1,3,8,2.5),(2,3,4,3),(2,5,5,1.5),(3,2,7,6),(4,6,10,5),(4,5,8,NULL),(4,3,9,2),(6,2,3,1);
