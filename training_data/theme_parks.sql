CREATE TABLE park(pk_id INTEGER PRIMARY KEY,name TEXT,country TEXT,opened INT,annual_visitors INT,ticket_price REAL,ranking INT);
INSERT INTO park VALUES(1,'Dragon Valley','Germany',1975,4200000,58,2),(2,'Pirate Cove','Spain',1996,2100000,45,4),(3,'Star Harbor','Germany',2008,1300000,39,5),(4,'Fable Woods','Denmark',1951,3600000,52,1),(5,'Sunny Dunes','Spain',2019,600000,28,6),(6,'Frost Kingdom','Sweden',1984,2500000,47,3);
CREATE TABLE ride(ride_id INTEGER PRIMARY KEY,name TEXT,located_in INT REFERENCES park(pk_id),rType TEXT,opened INT,seats INT,status TEXT);
INSERT INTO ride VALUES(1,'Fire Serpent',1,'Coaster',2002,28,'Open'),(2,'Log Plunge',1,'Water',1981,6,'Closed'),(3,'Black Galleon',2,'Swing',1996,40,'Open'),(4,'Comet Chase',3,'Coaster',2015,24,'Open'),(5,'Troll Tunnel',4,'Dark',1963,12,'Open'),(6,'Timber Serpent',4,'Coaster',1988,20,'Closed'),(7,'Sky Drop',1,'Tower',2021,16,'Open');
CREATE TABLE ride_stats(ride_id INTEGER PRIMARY KEY REFERENCES ride(ride_id),height_m REAL,speed_kmh INT,duration_s INT,avg_wait INT);
INSERT INTO ride_stats VALUES(1,62,118,150,55),(2,18,50,300,25),(3,21,42,180,10),(4,45,104,95,40),(5,4,8,420,15),(6,30,85,130,NULL),(7,80,125,45,35);
CREATE TABLE shuttle(sh_no INTEGER PRIMARY KEY,src INT REFERENCES park(pk_id),dst INT REFERENCES park(pk_id),km INT,fare REAL);
INSERT INTO shuttle VALUES(1,1,3,90,14),(2,3,1,90,12),(3,2,5,60,9),(4,1,4,380,42),(5,4,6,210,30),(6,3,4,310,36);
