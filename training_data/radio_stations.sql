CREATE TABLE ref_formats(fmt_code TEXT PRIMARY KEY,fmt_description TEXT);
INSERT INTO ref_formats VALUES('NW','Rolling News'),('SP','Live Sport'),('TK','Talk'),('CM','Community'),('ED','Education'),('FM','Farming');
CREATE TABLE stations(id INTEGER PRIMARY KEY,name TEXT,city TEXT,fmt_code TEXT REFERENCES ref_formats(fmt_code),launched INT,listeners INT,power_kw INT);
INSERT INTO stations VALUES(1,'Harbour Voice','Bristol','TK',1974,210000,40),(2,'Metro Bulletin','Leeds','NW',1991,480000,100),(3,'Goal Line','Leeds','SP',2005,150000,25),(4,'Valley Wave','Derby','CM',2016,12000,2),(5,'West Report','Bristol','NW',1962,330000,120),(6,'Campus Air','Leeds','CM',2016,NULL,1);
CREATE TABLE presenters(id INTEGER PRIMARY KEY,name TEXT,city TEXT,dob TEXT,gender TEXT,salary INT);
INSERT INTO presenters VALUES(1,'Gail Horne','Bristol','1964-03-12','F',68000),(2,'Sam Okoro','Leeds','1985-10-01','M',52000),(3,'Priya Das','York','1992-07-23','F',44000),(4,'Tom Reed','Leeds','1978-01-19','M',59000),(5,'Nell Frost','Bath','1999-05-05','F',27000),(6,'Hugh Bell','York','1958-12-02','M',NULL);
CREATE TABLE shows(id INTEGER PRIMARY KEY,title TEXT,station_id INT REFERENCES stations(id),host INT REFERENCES presenters(id),stand_in INT REFERENCES presenters(id),weekday TEXT,length_min INT);
INSERT INTO shows VALUES(1,'Morning Desk',2,2,3,'Monday',180),(2,'Open Lines',1,1,5,'Monday',120),(3,'Final Whistle',3,4,2,'Saturday',90),(4,'Night Desk',2,2,4,'Friday',60),(5,'Garden Hour',4,3,1,'Saturday',60),(6,'Week Review',5,1,3,'Friday',45),(7,'City Matters',2,4,3,'Monday',30);
