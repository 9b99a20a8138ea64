CREATE TABLE troops(troop_no INTEGER PRIMARY KEY,troop_name TEXT,town TEXT,founded INT,number_of_tents INT);
INSERT INTO troops VALUES(11,'River Otters','Ashby',1952,14),(12,'Grey Wolves','Ashby',1987,8),(13,'Pine Martens','Kelso',2004,5),(14,'Sea Eagles','Tenby',1931,20),(15,'Hill Foxes','Kelso',1969,11),(16,'Marsh Hawks','Ashby',2019,NULL);
CREATE TABLE scouts(scout_id INTEGER PRIMARY KEY,first_name TEXT,last_name TEXT,birth_date TEXT,joined INT,town TEXT,unit INT REFERENCES troops(troop_no),mentor INT REFERENCES scouts(scout_id));
INSERT INTO scouts VALUES(1,'Tess','Ward','2007-02-11',2015,'Ashby',11,NULL),(2,'Noah','Finch','2010-08-03',2019,'Kelso',11,1),(3,'Zara','Malik','2012-12-19',2022,'Ashby',12,1),(4,'Owen','Pryce','2008-05-27',2016,'Tenby',14,NULL),(5,'Isla','Kerr','2011-03-08',2022,'Kelso',13,4),(6,'Ben','Ortiz','2013-07-15',2021,'Selby',11,2);
CREATE TABLE badges(badge_code TEXT PRIMARY KEY,badge_name TEXT,category TEXT,hours_req INT);
INSERT INTO badges VALUES('FA','First Aid','Safety',10),('KN','Knots','Craft',4),('CN','Canoeing','Outdoor',16),('MR','Map Reading','Outdoor',8),('WC','Wood Carving','Craft',12),('FS','Fire Safety','Safety',3);
CREATE TABLE earned(scout_id INT REFERENCES scouts(scout_id),badge_code TEXT REFERENCES badges(badge_code),yr INT,score INT);
INSERT INTO earned VALUES(1,'FA',2021,92),(1,'KN',2021,78),(1,'CN',2022,85),(2,'FA',2022,66),(3,'KN',2023,88),(4,'MR',2022,95),(4,'FA',2023,71),(2,'MR',2023,59);
