CREATE TABLE Species (SpID INTEGER PRIMARY KEY, CommonName TEXT, Family TEXT, Status TEXT);
INSERT INTO Species VALUES (1,'Wild Barley','Poaceae','Secure'),(2,'Desert Pea','Fabaceae','Endangered'),(3,'Wild Rice','Poaceae','Vulnerable'),(4,'Marsh Daisy','Asteraceae','Endangered'),(5,'Blue Lupin','Fabaceae','Secure'),(6,'Emmer','Poaceae','Secure'),(7,'Cliff Sage','Lamiaceae','Vulnerable');
CREATE TABLE Donor (DonorID INTEGER PRIMARY KEY, DName TEXT, Country TEXT, DType TEXT);
INSERT INTO Donor VALUES (1,'Anatolia Institute','Turkey','University'),(2,'Green Heritage','India','Charity'),(3,'Cape Botanic','South Africa','Garden'),(4,'Deccan College','India','University'),(5,'Alpine Trust','Austria','Charity');
CREATE TABLE Vault (VCode TEXT PRIMARY KEY, VName TEXT, Capacity INTEGER, Avg_Humidity INTEGER);
INSERT INTO Vault VALUES ('A','Deep Freeze',5000,12),('B','Cold Room',2000,18),('C','Dry Store',800,15),('D','New Annex',3500,22);
CREATE TABLE Accession (AccNo INTEGER PRIMARY KEY, SpID INTEGER REFERENCES Species(SpID), Source INTEGER REFERENCES Donor(DonorID), StoredIn TEXT REFERENCES Vault(VCode), Country TEXT, YearRecd INTEGER, Num_Seeds INTEGER, Viability INTEGER);
INSERT INTO Accession VALUES (101,1,1,'A','Turkey',2019,4000,94),(102,1,1,'B','Iran',2021,1500,71),(103,2,3,'A','Namibia',2020,220,58),(104,3,2,'B','India',2021,6000,88),(105,3,4,'A','Nepal',2022,900,91),(106,4,3,'C','South Africa',2022,150,NULL),(107,6,1,'A','Turkey',2021,3200,55),(108,1,2,'C','India',2019,700,80);
