CREATE TABLE lake(lake_no INTEGER PRIMARY KEY,lake TEXT,county TEXT,area_ha INT,depth_m INT,num_anglers INT);
INSERT INTO lake VALUES(1,'Heron Water','Cumbria',420,35,900),(2,'Black Tarn','Cumbria',60,52,120),(3,'Willow Mere','Norfolk',210,6,640),(4,'Otter Pool','Devon',35,9,80),(5,'Grey Reach','Cumbria',300,40,NULL),(6,'Reed Broad','Norfolk',150,4,310);
CREATE TABLE lake_fish(lake_no INT,species TEXT,native INT,stock_pct REAL);
INSERT INTO lake_fish VALUES(1,'Trout',1,50),(1,'Pike',1,20),(1,'Carp',0,30),(2,'Trout',1,100),(3,'Pike',1,25),(3,'Perch',1,35),(3,'Carp',0,40),(4,'Trout',0,80),(4,'Perch',1,20),(6,'Pike',0,100);
CREATE TABLE fishery(fid INTEGER PRIMARY KEY,fishery TEXT,based_on INT,established INT,licence TEXT,n_boats INT,yield_kg INT);
INSERT INTO fishery VALUES(1,'Dawson Nets',1,1948,'A',8,5200),(2,'Fell Catch',1,1996,'S',3,6100),(3,'Mere Harvest',3,1972,'A',12,4800),(4,'Tarn Lines',2,2015,'P',1,400),(5,'Broad Haul',3,2004,'A',5,NULL),(6,'North Creel',1,1985,'P',4,2300);
CREATE TABLE restock(rid INTEGER PRIMARY KEY,from_lake INT,to_lake INT,supplier TEXT,customer TEXT,supplier_town TEXT,customer_town TEXT,fish_age INT,num_fish INT);
INSERT INTO restock VALUES(1,1,2,'Alan Frost','Beth Cole','Kendal','Kendal',2,500),(2,1,4,'Alan Frost','Carl Webb','Kendal','Exeter',1,1200),(3,3,1,'Dina Shaw','Alan Frost','Cromer','Kendal',4,150),(4,3,6,'Dina Shaw','Ed Moss','Cromer','Cromer',3,300),(5,2,4,'Beth Cole','Carl Webb','Kendal','Exeter',6,80),(6,1,4,'Alan Frost','Carl Webb','Kendal','Exeter',2,700);
