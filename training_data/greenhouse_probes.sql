CREATE TABLE house(code TEXT PRIMARY KEY,crop TEXT,area REAL,heated TEXT);
INSERT INTO house VALUES('north-1','tomato',400,'Y'),('north-2','pepper',250,'Y'),('south-1','tomato',600,'N'),('east-1','lettuce',180,'N'),('west-1','basil',90,'Y'),('annex',NULL,60,'N');
CREATE TABLE grower(id TEXT PRIMARY KEY,given TEXT,family TEXT);
INSERT INTO grower VALUES('holt','Eva','Holt'),('nair','Anil','Nair'),('bos','Pim','Bos'),('ruiz','Clara','Ruiz'),('kemp','Sam','Kemp'),('li','Wen','Li');
CREATE TABLE probe(id INTEGER PRIMARY KEY,house TEXT REFERENCES house(code),maker TEXT,height_mm REAL,installed TEXT);
INSERT INTO probe VALUES(11,'north-1','Agrisense',1200,'2023-03-01'),(12,'north-1','Verdant Labs',300,'2023-04-15'),(13,'north-2','Agrisense',900,NULL),(14,'south-1','Terra Tech',1500,'2024-02-20'),(15,'east-1','Verdant Labs',NULL,'2024-05-09'),(16,'west-1','Terra Tech',450,'2025-01-12');
CREATE TABLE reading(probe INTEGER REFERENCES probe(id),grower TEXT REFERENCES grower(id),taken TEXT,kind TEXT,value REAL);
INSERT INTO reading VALUES(11,'holt','2023-06-01','temp',24.5),(11,'holt','2023-06-01','hum',71),(12,'nair','2023-07-12','hum',88),(13,'bos','2024-03-03','pres',1012),(14,'nair','2024-06-18','temp',33.2),(14,NULL,'2024-06-19','hum',45),(15,'ruiz','2024-08-02','cond',1.8),(13,'holt','2025-02-10','temp',17),(15,'bos','2025-02-11','pres',NULL),(12,NULL,'2025-03-05','cond',2.6);
