CREATE TABLE pond(code TEXT PRIMARY KEY, pond_name TEXT, parish TEXT, area REAL, depth REAL, shaded TEXT);
INSERT INTO pond VALUES('MIL','Mill Pool','Ashby',1200,2.4,'Y'),('HER','Heron Mere','Ashby',5400,3.8,'N'),('CLA','Clay Pit','Norton',800,NULL,'N'),('WIL','Willow Flash','Denby',2100,1.1,'Y'),('ABB','Abbey Stew','Norton',450,0.9,'Y'),('FOX','Fox Hollow','Elton',NULL,1.6,'N');
CREATE TABLE sampler(id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, role TEXT, parish TEXT, mentor INTEGER REFERENCES sampler(id));
INSERT INTO sampler VALUES(1,'Ida','Marsh','Senior Chemist','Ashby',NULL),(2,'Tom','Okoro','Volunteer','Norton',1),(3,'Lena','Voss','Assistant Chemist','Denby',1),(4,'Raj','Patel','Volunteer','Ashby',3),(5,'Una','Byrne','Warden',NULL,NULL),(6,'Joel','Finch','Student','Elton',5);
CREATE TABLE dip(dip_id INTEGER PRIMARY KEY, pond TEXT REFERENCES pond(code), taken_by INTEGER REFERENCES sampler(id), year INTEGER, month INTEGER, day INTEGER, weather TEXT, volume REAL);
INSERT INTO dip VALUES(1,'MIL',1,2021,4,12,'sunny',500),(2,'MIL',2,2022,6,3,'rain',750),(3,'HER',1,2022,7,19,'cloudy',1500),(4,'CLA',2,2022,7,21,'sunny',NULL),(5,'WIL',3,2023,3,8,NULL,250),(6,'HER',4,2023,5,30,'rain',1000),(7,'ABB',3,2023,8,14,'fog',600),(8,'MIL',1,2023,9,2,'sunny',900);
CREATE TABLE result(dip_id INTEGER REFERENCES dip(dip_id), param TEXT, value REAL);
INSERT INTO result VALUES(1,'nit',4.2),(1,'oxy',8.9),(2,'nit',11.5),(2,'turb',34),(3,'oxy',5.1),(3,'phos',0.42),(4,'turb',NULL),(5,'phos',0.08),(6,'nit',7.7),(7,'oxy',3.2);
