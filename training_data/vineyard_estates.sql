CREATE TABLE estates(est_id INTEGER PRIMARY KEY,est_name TEXT,country TEXT,established INT,no_of_workers INT,avg_rainfall_mm INT);
INSERT INTO estates VALUES(1,'Quinta do Vale','Portugal',1840,35,720),(2,'Finca Alta','Argentina',1962,60,210),(3,'Clos des Pins','France',1788,18,800),(4,'Casa do Rio','Portugal',2005,9,650),(5,'Los Sauces','Argentina',2012,22,NULL);
CREATE TABLE ref_soils(soil_cd TEXT PRIMARY KEY,soil_descr TEXT);
INSERT INTO ref_soils VALUES('SC','Schist'),('CL','Clay'),('GV','Gravel'),('CK','Chalk');
CREATE TABLE plots(plot_id INTEGER PRIMARY KEY,plot_name TEXT,owner INT REFERENCES estates,variety TEXT,soil_cd TEXT REFERENCES ref_soils,hectares REAL,vine_count INT,planted INT);
INSERT INTO plots VALUES(1,'Upper Terrace',1,'Touriga','SC',4.5,18000,1955),(2,'Lower Terrace',1,'Syrah','CL',2,8000,2003),(3,'Condor Field',2,'Malbec','GV',12,48000,1978),(4,'Windmill Slope',3,'Syrah','CL',3.2,16000,1990),(5,'Stony Corner',2,'Syrah','GV',6,21000,2011),(6,'Chapel Rows',4,'Touriga','SC',1.4,5000,2008);
CREATE TABLE grape_sales(sale_id INTEGER PRIMARY KEY,seller INT REFERENCES estates,buyer INT REFERENCES estates,variety TEXT,tonnes REAL,total_price REAL,yr INT);
INSERT INTO grape_sales VALUES(1,1,4,'Touriga',8,9600,2022),(2,2,5,'Malbec',30,21000,2022),(3,3,1,'Syrah',5,8500,2023),(4,2,5,'Syrah',14,11200,2023),(5,1,3,'Touriga',6,7800,2023),(6,2,1,'Malbec',10,9000,2024);
