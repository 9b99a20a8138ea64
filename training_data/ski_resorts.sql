CREATE TABLE resort (rid INTEGER PRIMARY KEY, Name TEXT, Country TEXT, Highest INTEGER, Lowest INTEGER, Num_Lifts INTEGER, Pass_Price INTEGER);
INSERT INTO resort VALUES (1,'Val Blanche','France',3200,1550,64,62),(2,'Adlerhorn','Austria',2650,900,38,55),(3,'Monte Neve','Italy',2900,1200,27,48),(4,'Val Perdu','France',2100,1100,12,34),(5,'Eisfeld','Switzerland',3500,1600,45,79),(6,'Tannberg','Austria',1800,750,8,NULL);
CREATE TABLE piste (pid INTEGER PRIMARY KEY, Name TEXT, Grade TEXT, Length INTEGER, Floodlit TEXT, located_in INTEGER REFERENCES resort(rid));
INSERT INTO piste VALUES (1,'La Face','Black',3100,'N',1),(2,'Marmotte','Blue',4200,'Y',1),(3,'Eagle Run','Red',2600,'Y',2),(4,'Bambini','Green',600,'Y',3),(5,'Glacier Run','Red',8000,'N',5),(6,'The Wall','Black',1200,'N',5),(7,'Chamois','Red',900,'N',1),(8,'Foret','Blue',1800,'N',4);
CREATE TABLE instructor (iid INTEGER PRIMARY KEY, iName TEXT, Country TEXT, Age INTEGER, Rate INTEGER, based_at INTEGER REFERENCES resort(rid));
INSERT INTO instructor VALUES (1,'Claire Roux','France',42,70,1),(2,'Max Huber','Austria',27,55,2),(3,'Elin Berg','Sweden',31,60,1),(4,'Gino Sala','Italy',56,50,3),(5,'Anna Moser','Austria',51,90,5),(6,'Hugo Petit','France',23,40,1);
CREATE TABLE lesson (lesson_no INTEGER PRIMARY KEY, taught_by INTEGER REFERENCES instructor(iid), pid INTEGER REFERENCES piste(pid), Discipline TEXT, Num_Pupils INTEGER);
INSERT INTO lesson VALUES (1,1,2,'Alpine',8),(2,1,7,'Snowboard',4),(3,2,3,'Snowboard',6),(4,4,4,'Alpine',12),(5,5,5,'Telemark',2),(6,3,2,'Alpine',7),(7,1,1,'Alpine',3);
