CREATE TABLE farm(farm_code TEXT,farm_name TEXT,county TEXT,hectares REAL);
INSERT INTO farm VALUES('HG','High Garth','Durham',120),('MB','Mill Bottom','Kent',64),('LA','Long Acre','Kent',210),('FE','Fen End','Norfolk',NULL),('RT','Red Tor','Devon',88),('OW','Old Warren','Suffolk',45);
CREATE TABLE analyst(initials TEXT,given TEXT,family TEXT,grade TEXT,county TEXT,supervisor TEXT);
INSERT INTO analyst VALUES('ak','Asha','Kumar','Senior Chemist','Kent',NULL),('bl','Ben','Lowe','Technician','Devon','ak'),('cm','Cora','Muir','Chemist','Durham','ak'),('dn','Dev','Nair','Trainee Technician',NULL,'cm'),('eo','Eva','Olsen','Chemist','Kent','ak'),('fp','Finn','Pratt','Technician','Norfolk','cm');
CREATE TABLE core(core_id INTEGER,farm_code TEXT,year INTEGER,month INTEGER,day INTEGER,texture TEXT,depth REAL,mass_g REAL);
INSERT INTO core VALUES(1,'HG',2021,4,12,'clay',15,520),(2,'HG',2022,4,9,'loam',30,610),(3,'MB',2022,9,21,'sand',15,NULL),(4,'LA',2023,3,3,'loam',45,1250),(5,'FE',2023,9,17,'peat',60,340),(6,'LA',2023,10,2,NULL,30,780),(7,'RT',2021,5,28,'clay',NULL,905);
CREATE TABLE assay(core_id INTEGER,initials TEXT,analyte TEXT,value REAL);
INSERT INTO assay VALUES(1,'cm','nit',22.5),(1,'cm','phos',14),(1,'ak','pot',160),(2,'bl','nit',31),(3,'ak','phos',8.2),(4,'ak','mag',55),(4,'ak','nit',48),(5,NULL,'pot',95),(6,'eo','phos',NULL),(7,'bl','mag',72);
