CREATE TABLE House(hID INTEGER PRIMARY KEY,House TEXT,Country TEXT,Founded INT,Num_of_Shops INT);
INSERT INTO House VALUES(1,'Maison Clair','France',1872,48),(2,'Casa Fiore','Italy',1955,22),(3,'Atelier Brume','France',2011,6),(4,'Luna Roja','Spain',1983,15),(5,'Verde Alto','Italy',1921,30),(6,'Belle Rive','France',1999,NULL);
CREATE TABLE Perfume(pID INTEGER PRIMARY KEY,Perfume TEXT,Maker INT REFERENCES House,Family TEXT,Size TEXT,Price INT,Lasts_hours INT);
INSERT INTO Perfume VALUES(1,'Night Garden',1,'Floral','L',140,8),(2,'Salt Road',2,'Woody','M',95,12),(3,'First Light',1,'Citrus','S',60,3),(4,'Velvet Hour',3,'Floral','M',180,7),(5,'Dry Ember',4,'Woody','L',110,10),(6,'Pale Bloom',1,'Floral','S',75,NULL),(7,'Dolce Sera',2,'Floral','M',88,5);
CREATE TABLE Formula(pID INT REFERENCES Perfume,Ingredient TEXT,IsNatural TEXT,Percentage REAL);
INSERT INTO Formula VALUES(1,'Rose','T',40),(1,'Jasmine','T',25),(1,'Musk','F',10),(2,'Cedar','T',50),(2,'Musk','F',20),(3,'Lemon','T',60),(4,'Rose','F',45),(4,'Jasmine','T',30),(5,'Cedar','T',35),(5,'Rose','T',5);
CREATE TABLE Gift(gID INTEGER PRIMARY KEY,Item INT REFERENCES Perfume,Sender TEXT,Receiver TEXT,Sender_age INT,Receiver_age INT,Sender_city TEXT,Receiver_city TEXT);
INSERT INTO Gift VALUES(1,1,'Paul Roy','Ines Roy',44,71,'Lyon','Nice'),(2,1,'Lea Simon','Paul Roy',39,44,'Lyon','Lyon'),(3,2,'Paul Roy','Gino Sala',44,28,'Lyon','Turin'),(4,4,'Ada Conti','Gino Sala',25,28,'Turin','Turin'),(5,5,'Marc Vidal','Lea Simon',57,39,'Nice','Lyon'),(6,1,'Ada Conti','Zoe Blanc',25,19,'Turin',NULL);
