CREATE TABLE Vessel(VesselID INTEGER PRIMARY KEY,Vessel TEXT,Age INT,Tonnage INT,Knots INT,Berths INT,Class TEXT,SizeCode TEXT);
INSERT INTO Vessel VALUES(1,'Sea Wren',22,900,14,12,'Tug','S'),(2,'North Star',6,8200,24,140,'Ferry','L'),(3,'Iron Maid',31,15000,13,28,'Tanker','L'),(4,'Blue Tern',11,4100,19,80,'Ferry','M'),(5,'Little Auk',3,600,12,8,'Tug','S'),(6,'Isle Queen',17,5200,18,95,'Ferry','M');
CREATE TABLE Sailor(SID INTEGER PRIMARY KEY,FirstName TEXT,LastName TEXT,BirthDate TEXT,Country TEXT,Wage INT,Aboard INT REFERENCES Vessel);
INSERT INTO Sailor VALUES(1,'Nils','Berg','1970-02-11','Norway',5200,2),(2,'Ana','Reis','1992-07-19','Portugal',3900,2),(3,'Jan','Kruk','1985-12-01','Poland',4100,3),(4,'Liv','Dahl','1998-05-25','Norway',3300,1),(5,'Rui','Mota','1964-09-14','Portugal',6100,2),(6,'Ola','Lund','1980-03-08','Norway',NULL,4);
CREATE TABLE SailorSkill(SID INT REFERENCES Sailor,Skill TEXT,Certified TEXT,Hours INT);
INSERT INTO SailorSkill VALUES(1,'Welding','Y',400),(1,'Diving','Y',250),(1,'Radio','N',40),(2,'Welding','N',90),(2,'Radio','Y',300),(3,'Welding','Y',700),(3,'Diving','N',60),(4,'Rigging','Y',120),(5,'Diving','Y',900);
CREATE TABLE Lesson(LessonID INTEGER PRIMARY KEY,TrainerName TEXT,TrainerAge INT,TraineeName TEXT,TraineeAge INT,Minutes INT);
INSERT INTO Lesson VALUES(1,'Eva Holm',50,'Max Roy',22,90),(2,'Eva Holm',50,'Pia Lang',34,45),(3,'Pia Lang',34,'Leo Vik',34,60),(4,'Leo Vik',34,'Eva Holm',50,30),(5,'Gus Ek',61,'Max Roy',22,120),(6,'Gus Ek',61,'Pia Lang',34,75);
