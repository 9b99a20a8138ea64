CREATE TABLE AGENCY(Agency_Code TEXT PRIMARY KEY,Name TEXT,Country TEXT,Founded INT,Staff_Count INT);
INSERT INTO AGENCY VALUES('OSI','Orbital Science Institute','Japan',1969,1500),('DSB','Deep Space Bureau','India',1975,9000),('NAL','Northern Astro Lab','Canada',1991,700),('KRC','Kanto Rocket Centre','Japan',2006,420),('PSO','Polar Sky Office','Canada',2015,90);
CREATE TABLE BODY(Body_ID INTEGER PRIMARY KEY,Name TEXT,Kind TEXT,Distance_AU REAL,Num_Moons INT);
INSERT INTO BODY VALUES(1,'Mars','Planet',1.52,2),(2,'Venus','Planet',0.72,0),(3,'Vesta','Asteroid',2.36,0),(4,'Neptune','Planet',30.1,16),(5,'Ida','Asteroid',2.86,1);
CREATE TABLE PROBE(Probe_ID INTEGER PRIMARY KEY,Name TEXT,Built_By TEXT REFERENCES AGENCY,Launched_By TEXT REFERENCES AGENCY,Target INT REFERENCES BODY,Launch_Year INT,Mass_kg INT,Cost_Millions REAL,Status TEXT);
INSERT INTO PROBE VALUES(1,'Red Lantern','OSI','DSB',1,2003,980,310,'Retired'),(2,'Morning Kite','OSI','OSI',2,2010,520,240,'Lost'),(3,'Far Walker','DSB','OSI',4,1997,2100,1200,'Active'),(4,'Pebble One','NAL','DSB',3,2018,340,95,'Active'),(5,'Dust Finch','OSI','DSB',1,2021,1350,460,'Active'),(6,'Pebble Two','NAL','KRC',3,2022,360,NULL,'Lost');
CREATE TABLE INSTRUMENT(Inst_ID INTEGER PRIMARY KEY,Carried_On INT REFERENCES PROBE,Kind TEXT,Mass_kg REAL,Watts INT);
INSERT INTO INSTRUMENT VALUES(1,1,'Camera',12,30),(2,1,'Radar',40,110),(3,3,'Camera',25,45),(4,3,'Magnetometer',3,5),(5,4,'Spectrometer',9,22),(6,5,'Radar',35,95),(7,2,'Camera',8,18);
