CREATE TABLE ref_cargo(cargo_code TEXT PRIMARY KEY,cargo_description TEXT);
INSERT INTO ref_cargo VALUES('GR','Grain'),('CO','Coal'),('TI','Timber'),('SA','Salt');
CREATE TABLE wharf(wid INTEGER PRIMARY KEY,name TEXT,country TEXT,num_of_cranes INT,year_opened INT);
INSERT INTO wharf VALUES(1,'Alder Quay','Belgium',6,1890),(2,'Mill Basin','France',2,1925),(3,'Iron Dock','Germany',9,1871),(4,'Reed Landing','Belgium',3,1964),(5,'Stone Reach','France',4,1988);
CREATE TABLE barge(bid INTEGER PRIMARY KEY,name TEXT,flag TEXT,year_built INT,length_m REAL,crew_size INT);
INSERT INTO barge VALUES(1,'Grey Heron','Belgium',1975,55,3),(2,'Marie Louise','France',1998,38,2),(3,'Nordlicht','Germany',2010,85,5),(4,'Slow Otter','Belgium',2004,67,4),(5,'Belle Rive','France',1962,40,NULL),(6,'Falke','Germany',2018,80,4);
CREATE TABLE haul(haul_id INTEGER PRIMARY KEY,bid INT REFERENCES barge,from_wharf INT REFERENCES wharf,to_wharf INT REFERENCES wharf,cargo_code TEXT REFERENCES ref_cargo,tonnes INT,hours INT);
INSERT INTO haul VALUES(1,1,1,2,'GR',400,20),(2,1,2,1,'CO',520,22),(3,2,1,3,'GR',250,41),(4,3,3,1,'CO',1200,35),(5,3,3,4,'TI',900,30),(6,4,1,2,'TI',700,18),(7,1,1,4,'GR',380,9);
