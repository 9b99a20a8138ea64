CREATE TABLE Judoka(JID INTEGER PRIMARY KEY,Fname TEXT,Lname TEXT,Sex TEXT,Age INT,Country TEXT,Belt TEXT,World_Rank INT,Weight_kg REAL);
INSERT INTO Judoka VALUES(1,'Aiko','Mori','F',24,'Japan','Black',2,57),(2,'Luc','Perrin','M',29,'France','Black',5,81),(3,'Bia','Costa','F',19,'Brazil','Brown',31,63),(4,'Ken','Sato','M',33,'Japan','Brown',12,90),(5,'Eva','Roux','F',21,'France','Blue',48,52),(6,'Davi','Lima','M',26,'Brazil','Black',9,100),(7,'Nino','Beridze','F',18,'Georgia','Blue',60,NULL);
CREATE TABLE Event(EID INTEGER PRIMARY KEY,Title TEXT,Country TEXT,Year INT,Spectators INT);
INSERT INTO Event VALUES(1,'Lyon Open','France',2021,3200),(2,'Kobe Cup','Japan',2022,7400),(3,'Recife Masters','Brazil',2022,2100),(4,'Lille Trophy','France',2023,5600),(5,'Nara Classic','Japan',2023,1800),(6,'Nice Challenge','France',2023,NULL);
CREATE TABLE Ref_Techniques(tCode TEXT PRIMARY KEY,tDesc TEXT);
INSERT INTO Ref_Techniques VALUES('HT','Hip Throw'),('FS','Foot Sweep'),('AL','Arm Lock'),('HD','Hold Down'),('ST','Shoulder Throw'),('CH','Choke');
CREATE TABLE Bout(BID INTEGER PRIMARY KEY,EID INT REFERENCES Event(EID),Winner INT REFERENCES Judoka(JID),Loser INT REFERENCES Judoka(JID),tCode TEXT REFERENCES Ref_Techniques(tCode),Seconds INT);
INSERT INTO Bout VALUES(1,1,1,3,'HT',95),(2,1,2,4,'FS',210),(3,2,1,5,'AL',44),(4,2,4,2,'HT',180),(5,3,6,2,'HD',240),(6,4,3,5,'HT',130),(7,2,1,3,'FS',61),(8,4,2,6,'ST',155);
