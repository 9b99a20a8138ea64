CREATE TABLE Ref_Defect_Types(Defect_Code TEXT PRIMARY KEY,Defect_Description TEXT);
INSERT INTO Ref_Defect_Types VALUES('CR','Cracking'),('RU','Corrosion'),('SC','Scour'),('BF','Bearing Failure');
CREATE TABLE Bridges(Bridge_No INTEGER PRIMARY KEY,Name TEXT,County TEXT,Material TEXT,Year_Built INT,Length_m INT,Number_of_Lanes INT,Avg_Daily_Traffic INT);
INSERT INTO Bridges VALUES(1,'Kings Crossing','Ashford','Steel',1932,420,4,31000),(2,'Mill Arch','Ashford','Stone',1811,45,1,900),(3,'Harbour Viaduct','Brenton','Concrete',1988,1250,6,64000),(4,'Fox Ford','Calder','Steel',1965,130,2,5200),(5,'North Viaduct','Ashford','Concrete',2014,780,4,27000),(6,'Willow Span','Brenton','Steel',2003,210,2,NULL);
CREATE TABLE Engineers(Eng_No INTEGER PRIMARY KEY,Name TEXT,County TEXT,Date_of_Birth TEXT,Year_Hired INT,Salary INT);
INSERT INTO Engineers VALUES(1,'Ruth Okafor','Ashford','1968-02-14',2001,88000),(2,'Pavel Novak','Brenton','1985-09-03',2012,67000),(3,'Mei Tan','Ashford','1993-05-21',2019,54000),(4,'Gareth Price','Dunmore','1972-11-08',1996,91000),(5,'Ana Lobo','Brenton','1998-07-17',2023,46000);
CREATE TABLE Inspections(Insp_No INTEGER PRIMARY KEY,Bridge_No INT REFERENCES Bridges,Inspected_By INT REFERENCES Engineers,Approved_By INT REFERENCES Engineers,Insp_Year INT,Hours REAL,Defect_Code TEXT REFERENCES Ref_Defect_Types,Repair_Cost INT);
INSERT INTO Inspections VALUES(1,1,2,1,2022,9,'RU',42000),(2,1,3,1,2023,7,'CR',15000),(3,2,3,4,2022,3,'SC',8000),(4,3,2,4,2023,16,'CR',95000),(5,4,1,4,2024,5,'RU',23000),(6,1,3,2,2024,8,'RU',NULL),(7,3,3,4,2024,14,'CR',31000);
