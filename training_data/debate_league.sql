CREATE TABLE society(soc_id INTEGER PRIMARY KEY,socName TEXT,town TEXT,yr_formed INT,league_pos INT,membership INT);
INSERT INTO society VALUES(1,'Old Forum','Leeds',1885,2,120),(2,'Plain Speakers','Cork',1972,1,65),(3,'Agora Union','Leeds',2009,4,40),(4,'Lantern Circle','Dundee',1931,3,88),(5,'New Rostrum','Cork',2021,5,19);
CREATE TABLE speaker(sp_id INTEGER PRIMARY KEY,fname TEXT,lname TEXT,age INT,Average REAL,Highest INT,speaks_for INT REFERENCES society);
INSERT INTO speaker VALUES(1,'Nora','Quinn',21,77.5,84,2),(2,'Idris','Khan',24,75,86,1),(3,'Beth','Lowe',19,71.2,78,1),(4,'Euan','Reid',27,74,80,4),(5,'Sara','Doyle',18,69,75,2),(6,'Theo','Marsh',22,72.8,79,3);
CREATE TABLE ref_topic(topic_code TEXT PRIMARY KEY,topic_description TEXT);
INSERT INTO ref_topic VALUES('EC','Economics'),('ET','Ethics'),('ED','Education'),('SP','Sport');
CREATE TABLE debate(deb_id INTEGER PRIMARY KEY,motion TEXT,topic_code TEXT REFERENCES ref_topic,proposer INT REFERENCES society,opposer INT REFERENCES society,town TEXT,audience INT,minutes INT,carried TEXT);
INSERT INTO debate VALUES(1,'Abolish homework','ED',1,2,'Leeds',150,75,'N'),(2,'Tax empty homes','EC',2,1,'Cork',210,90,'Y'),(3,'Ban zoos','ET',1,4,'Dundee',95,60,'Y'),(4,'Abolish cash','EC',3,2,'Leeds',60,55,'N'),(5,'Tax sugar','EC',1,3,'York',130,80,'Y'),(6,'End exams','ED',2,4,'Cork',NULL,70,'N');
