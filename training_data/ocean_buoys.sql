CREATE TABLE technician(tech_id TEXT PRIMARY KEY,given TEXT,family TEXT,port TEXT,supervisor TEXT REFERENCES technician);
INSERT INTO technician VALUES('holm','Inga','Holm','Bergen',NULL),('reyes','Luis','Reyes','Vigo','holm'),('quinn','Orla','Quinn','Galway','holm'),('berg','Nils','Berg','Bergen','quinn'),('costa','Rui','Costa',NULL,'reyes'),('leroy','Anne','Leroy','Brest','reyes');
CREATE TABLE buoy(code TEXT PRIMARY KEY,sea TEXT,hull TEXT,lat REAL,lon REAL,depth REAL,mass_kg REAL,port TEXT);
INSERT INTO buoy VALUES('NS-1','North Sea','spar',58.1,2.2,110,1500,'Bergen'),('NS-2','North Sea','disc',56.4,3.1,70,900,'Bergen'),('BB-1','Biscay','disc',45.2,-5,4500,2400,'Brest'),('BB-2','Biscay','sphere',44,-7.6,NULL,300,'Vigo'),('CS-1','Celtic Sea','spar',51,-9.1,120,NULL,'Galway'),('BA-1','Baltic','sphere',57,19,90,250,NULL);
CREATE TABLE service(service_id INTEGER PRIMARY KEY,buoy TEXT REFERENCES buoy,tech TEXT REFERENCES technician,year INTEGER,month INTEGER,day INTEGER,minutes REAL);
INSERT INTO service VALUES(1,'NS-1','holm',2021,3,14,90),(2,'NS-2','berg',2021,7,2,150),(3,'BB-1','reyes',2022,7,19,240),(4,'CS-1','quinn',2022,11,5,NULL),(5,'NS-1','quinn',2023,1,23,60),(6,'BB-2','reyes',2023,6,8,45);
CREATE TABLE reading(service_id INTEGER REFERENCES service,kind TEXT,value REAL,flag TEXT);
INSERT INTO reading VALUES(1,'temp',7.2,'good'),(1,'sal',35.1,'good'),(1,'pres',1012,'good'),(2,'temp',15.4,'suspect'),(3,'sal',38.6,'bad'),(3,'oxy',6.1,NULL),(4,'pres',987,'good'),(5,'temp',NULL,'bad'),(6,'temp',17.9,'good'),(6,'oxy',5.4,'suspect');
