CREATE TABLE Salle(SalleID INTEGER PRIMARY KEY,sName TEXT,City TEXT,Founded INT,Num_Members INT);
INSERT INTO Salle VALUES(1,'Silver Blade','Turin',1921,140),(2,'Red Guard','Lyon',1975,85),(3,'North Point','Turin',2004,60),(4,'Lame Noire','Gyor',1950,110);
CREATE TABLE Fencer(FID INTEGER PRIMARY KEY,Fname TEXT,Lname TEXT,Sex TEXT,DOB TEXT,Country TEXT,Ranking INT,Hand TEXT,Trains_At INT REFERENCES Salle);
INSERT INTO Fencer VALUES(1,'Livia','Conti','F','1996-03-02','Italy',3,'Left',1),(2,'Remy','Faure','M','1990-07-19','France',8,'Right',2),(3,'Zita','Balog','F','2001-11-05','Hungary',1,'Right',2),(4,'Enzo','Riva','M','1999-01-23','Italy',15,'Right',1),(5,'Maud','Perrin','F','2003-06-14','France',22,'Left',3),(6,'Imre','Soos','M','1987-09-30','Hungary',30,'Right',1);
CREATE TABLE Bout(BoutID INTEGER PRIMARY KEY,Winner INT REFERENCES Fencer,Loser INT REFERENCES Fencer,Weapon TEXT,Stage TEXT,Seconds INT,Spectators INT);
INSERT INTO Bout VALUES(1,1,3,'Foil','Final',480,900),(2,3,5,'Foil','Pool',150,80),(3,2,4,'Sabre','Final',260,750),(4,1,5,'Epee','Pool',175,NULL),(5,3,1,'Sabre','Semifinal',310,400),(6,4,2,'Epee','Pool',120,60),(7,1,5,'Foil','Pool',140,95);
