CREATE TABLE Ref_Order(Order_Code TEXT PRIMARY KEY,Order_Description TEXT);
INSERT INTO Ref_Order VALUES('OSB','Benedictine'),('OCI','Cistercian'),('OCA','Carthusian'),('OP','Dominican');
CREATE TABLE Monastery(Mon_ID INTEGER PRIMARY KEY,Name TEXT,Country TEXT,Year_Founded INT,Altitude_m INT,Num_of_Beds INT,Order_Code TEXT REFERENCES Ref_Order);
INSERT INTO Monastery VALUES(1,'Clear Spring Abbey','France',1132,340,40,'OCI'),(2,'Monte Sereno','Italy',980,1100,25,'OSB'),(3,'Valle Quieta','Spain',1410,760,12,'OCA'),(4,'Saint Odile Priory','France',1868,120,30,'OSB'),(5,'San Lupo','Italy',1620,450,NULL,'OSB');
CREATE TABLE Monk(Monk_ID INTEGER PRIMARY KEY,Name TEXT,Birth_Year INT,Year_Entered INT,Duty TEXT,Country TEXT,Lives_At INT REFERENCES Monastery);
INSERT INTO Monk VALUES(1,'Anselm Roux',1948,1972,'Librarian','France',1),(2,'Bruno Sala',1975,2001,'Gardener','Italy',2),(3,'Colm Feeney',1962,1990,'Cook','Ireland',1),(4,'Diego Marin',1990,2018,'Gardener','Spain',3),(5,'Egidio Neri',1955,1969,'Librarian','Italy',2),(6,'Fintan Burke',1983,2010,'Gardener','Ireland',1);
CREATE TABLE Manuscript(MS_ID INTEGER PRIMARY KEY,Title TEXT,Language TEXT,Pages INT,Year_Written INT,Copied_At INT REFERENCES Monastery,Kept_At INT REFERENCES Monastery);
INSERT INTO Manuscript VALUES(1,'Golden Psalter','Latin',310,1190,1,2),(2,'Book of Herbs','Greek',120,1050,2,2),(3,'Winter Hymnal','Latin',205,1460,3,1),(4,'Book of Vigils','Latin',480,1230,2,1),(5,'Desert Sayings','Greek',95,1301,2,4),(6,'River Chronicle','Occitan',260,1340,1,2);
