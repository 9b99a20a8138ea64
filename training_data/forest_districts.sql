CREATE TABLE District(Code TEXT PRIMARY KEY,District TEXT,Province TEXT,Created INT,Area_km2 INT,Residents INT,Zone TEXT);
INSERT INTO District VALUES('BW','Black Wood','Upland',1911,640,5200,'N'),('EV','Elk Valley','Upland',1954,310,12000,'S'),('MR','Moss Ridge','Lakeside',1987,820,900,'N'),('FD','Fern Dell','Coastal',2008,120,7400,'W'),('RC','Raven Crag','Upland',1932,450,NULL,'E'),('SB','Silver Brook','Lakeside',1999,270,3100,'S');
CREATE TABLE Cover(DistCode TEXT REFERENCES District,Species TEXT,IsNative TEXT,Percentage REAL);
INSERT INTO Cover VALUES('BW','Oak','T',45),('BW','Birch','T',35),('BW','Spruce','F',20),('EV','Oak','F',25),('EV','Pine','T',75),('MR','Birch','T',30),('MR','Pine','T',60),('MR','Oak','T',10),('FD','Spruce','T',80),('FD','Larch','F',20);
CREATE TABLE Ranger(Badge INTEGER PRIMARY KEY,First_Name TEXT,Last_Name TEXT,Age INT,Pay INT,Posted TEXT REFERENCES District);
INSERT INTO Ranger VALUES(1,'Tess','Ash',52,44000,'BW'),(2,'Will','Reed',27,31000,'BW'),(3,'Noor','Malik',39,47000,'EV'),(4,'Finn','Hale',61,42000,'MR'),(5,'Zoe','Park',24,29000,'FD'),(6,'Abe','Cruz',45,38000,'MR');
CREATE TABLE Trail(TrailID INTEGER PRIMARY KEY,Trail TEXT,Start_Village TEXT,Start_Altitude INT,End_Village TEXT,End_Altitude INT,Length_km REAL);
INSERT INTO Trail VALUES(1,'Owl Loop','Aldby',200,'Aldby',200,6),(2,'Ridge Way','Aldby',200,'Corrie',740,18),(3,'Deer Path','Corrie',740,'Benthorpe',350,11),(4,'Mill Walk','Benthorpe',350,'Aldby',200,8),(5,'Tarn Round','Corrie',740,'Corrie',740,14),(6,'Long Drove','Dunmere',90,'Corrie',740,26);
