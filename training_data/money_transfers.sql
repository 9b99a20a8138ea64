CREATE TABLE clients(client_no INTEGER PRIMARY KEY,full_name TEXT,country TEXT,age INT,year_joined INT,balance REAL);
INSERT INTO clients VALUES(1,'Amara Diallo','Senegal',34,2015,1200),(2,'Luis Ortega','Mexico',52,2011,5400),(3,'Priya Nair','India',27,2020,800),(4,'Tom Reilly','Canada',45,2013,9100),(5,'Rosa Vega','Mexico',23,2022,300),(6,'Arun Shah','India',61,2018,2500);
CREATE TABLE ref_purposes(purpose_code TEXT PRIMARY KEY,purpose_desc TEXT);
INSERT INTO ref_purposes VALUES('RN','Rent'),('TU','Tuition'),('GF','Gift'),('MD','Medical');
CREATE TABLE branches(branch_id INTEGER PRIMARY KEY,branch_name TEXT,country TEXT,num_tellers INT);
INSERT INTO branches VALUES(1,'Harbour Street','Canada',8),(2,'Plaza Norte','Mexico',5),(3,'Lake Road','Canada',3),(4,'Fort Market','India',6);
CREATE TABLE transfers(transfer_id INTEGER PRIMARY KEY,sender INT REFERENCES clients,receiver INT REFERENCES clients,handled_at INT REFERENCES branches,purpose_code TEXT REFERENCES ref_purposes,amt REAL,fee REAL,status TEXT);
INSERT INTO transfers VALUES(1,4,3,1,'TU',3000,25,'Completed'),(2,4,5,1,'GF',200,4,'Pending'),(3,2,5,2,'RN',650,8,'Completed'),(4,1,4,3,'GF',120,3,'Failed'),(5,4,2,1,'RN',900,10,'Completed'),(6,2,1,2,'GF',450,NULL,'Pending'),(7,3,4,1,'TU',1500,15,'Completed');
