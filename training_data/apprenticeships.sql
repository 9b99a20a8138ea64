CREATE TABLE Firm(FirmNo INTEGER PRIMARY KEY,fName TEXT,City TEXT,Founded INT,Num_of_Staff INT);
INSERT INTO Firm VALUES(1,'Brook Joinery','Hull',1948,35),(2,'Volt Brothers','Luton',1990,120),(3,'Apex Metalworks','Hull',1972,260),(4,'Clear Flow','Stoke',2011,18),(5,'Stone Arch','Luton',1926,54),(6,'Bright Spark','Hull',2018,9);
CREATE TABLE Ref_Trade(TradeCode TEXT PRIMARY KEY,TradeDesc TEXT,Months INT);
INSERT INTO Ref_Trade VALUES('CAR','Carpentry',36),('ELE','Electrical',48),('WEL','Welding',24),('PLU','Plumbing',42),('MAS','Masonry',30),('GLA','Glazing',18);
CREATE TABLE Apprentice(AppID INTEGER PRIMARY KEY,Forename TEXT,Surname TEXT,Age INT,Sex TEXT,City TEXT,Employer INT REFERENCES Firm(FirmNo),TradeCode TEXT REFERENCES Ref_Trade(TradeCode),Wage REAL,Average REAL);
INSERT INTO Apprentice VALUES(1,'Amy','Cole',18,'F','Hull',1,'CAR',9.5,74),(2,'Jake','Moss',22,'M','Luton',2,'ELE',13,81),(3,'Leah','Singh',20,'F','Bedford',2,'ELE',12,90),(4,'Carl','Webb',17,'M','Hull',3,'WEL',8,58),(5,'Dina','Aziz',25,'F','Stoke',3,'ELE',14.5,86),(6,'Rob','Tate',19,'M','Beverley',3,'WEL',10,NULL),(7,'Finn','Oakes',17,'M','Stoke',4,'PLU',8.5,67);
CREATE TABLE Transfer(TrID INTEGER PRIMARY KEY,AppID INT REFERENCES Apprentice(AppID),OldFirm INT REFERENCES Firm(FirmNo),NewFirm INT REFERENCES Firm(FirmNo),Yr INT,Reason TEXT);
INSERT INTO Transfer VALUES(1,2,6,3,2021,'Pay'),(2,2,3,2,2022,'Relocation'),(3,5,2,3,2022,'Pay'),(4,1,5,1,2023,'Relocation'),(5,3,6,2,2023,'Training'),(6,6,1,3,2023,'Pay');
