CREATE TABLE Brand(BrandID INTEGER PRIMARY KEY,Name TEXT,Country TEXT,YearFounded INT,NumEmployees INT);
INSERT INTO Brand VALUES(1,'Vallon Freres','Switzerland',1868,420),(2,'Hoshi Time','Japan',1931,2600),(3,'Adler Werk','Germany',1905,180),(4,'Montclair','Switzerland',1994,65),(5,'Kumo','Japan',2012,30),(6,'Thorne Bros','England',1952,NULL);
CREATE TABLE RefMovement(MovCode TEXT PRIMARY KEY,MovDesc TEXT);
INSERT INTO RefMovement VALUES('AU','Automatic'),('QZ','Quartz'),('HW','Hand Wound'),('SO','Solar'),('KI','Kinetic'),('TF','Tuning Fork');
CREATE TABLE Watch(WatchID INTEGER PRIMARY KEY,Name TEXT,Maker INT REFERENCES Brand(BrandID),MovCode TEXT REFERENCES RefMovement(MovCode),Style TEXT,Price INT,UnitsSold INT);
INSERT INTO Watch VALUES(1,'Deep Star',1,'AU','Diver',4200,900),(2,'Soiree',1,'HW','Dress',7800,210),(3,'Sun Runner',2,'SO','Sport',260,15000),(4,'Reef Master',2,'AU','Diver',540,8200),(5,'Linie Eins',3,'HW','Dress',2100,640),(6,'Alpine Star',4,'QZ','Sport',890,1300),(7,'Tide Line',2,'QZ','Diver',180,11000);
CREATE TABLE CaseSpec(WatchID INTEGER PRIMARY KEY REFERENCES Watch(WatchID),Material TEXT,Diameter_mm INT,Weight_g INT);
INSERT INTO CaseSpec VALUES(1,'Steel',42,160),(2,'Gold',37,88),(3,'Resin',45,52),(4,'Steel',44,175),(5,'Steel',38,61),(6,'Titanium',41,70),(7,'Resin',43,58);
