CREATE TABLE Member(MemNo INTEGER PRIMARY KEY,FirstName TEXT,LastName TEXT,Gender TEXT,BirthDate TEXT,Country TEXT,JoinYear INT);
INSERT INTO Member VALUES(1,'Ingrid','Dahl','F','1958-04-11','Norway',1999),(2,'Kofi','Mensah','M','1994-08-02','Ghana',2016),(3,'Lucia','Rojas','F','2005-01-27','Chile',2021),(4,'Olav','Berg','M','1981-12-09','Norway',2019),(5,'Abena','Owusu','F','1972-06-15','Ghana',2004),(6,'Mateo','Silva','M','2000-10-30','Chile',2023);
CREATE TABLE Hobby(HobbyCode TEXT PRIMARY KEY,HobbyName TEXT);
INSERT INTO Hobby VALUES('CH','Chess'),('KN','Knitting'),('HK','Hiking'),('OR','Origami');
CREATE TABLE Enjoys(MemNo INT REFERENCES Member,HobbyCode TEXT REFERENCES Hobby);
INSERT INTO Enjoys VALUES(1,'KN'),(1,'CH'),(2,'CH'),(3,'HK'),(4,'CH'),(4,'HK');
CREATE TABLE Letter(LetterNo INTEGER PRIMARY KEY,Writer INT REFERENCES Member,Addressee INT REFERENCES Member,Lang TEXT,NumPages INT,WeightG INT,Postage REAL,DaysInTransit INT);
INSERT INTO Letter VALUES(1,1,2,'English',4,25,2.8,12),(2,2,1,'English',2,14,1.9,15),(3,1,3,'Spanish',6,38,3.6,18),(4,3,1,'Spanish',3,20,2.4,21),(5,4,2,'French',1,9,1.5,8),(6,1,5,'English',8,52,4.7,11),(7,4,1,'English',5,30,1.2,2);
