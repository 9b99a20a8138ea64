CREATE TABLE dpt_mstr (dpt_cd TEXT PRIMARY KEY, dpt_nm TEXT NOT NULL, rgn TEXT, bay_cnt INTEGER);
INSERT INTO dpt_mstr VALUES ('LDS','Leeds','North',14),('WAR','Warrington','North',18),('GAT','Gateshead','North',6),('HUL','Hull','North',8),('RUG','Rugby','Midlands',24),('DBY','Derby','Midlands',10),('TEL','Telford','Midlands',5),('MKN','Milton Keynes','South',16),('DAR','Dartford','South',12),('SWI','Swindon','South',9),('EXE','Exeter','South',4),('NPT','Newport','Wales',7),('WRX','Wrexham','Wales',NULL),('EKB','East Kilbride','Scotland',11),('PER','Perth','Scotland',3);
CREATE TABLE cust_mstr (cust_no INTEGER PRIMARY KEY, cust_nm TEXT NOT NULL, town TEXT, tel_no TEXT, cr_lim REAL, terms_dys INTEGER, hold_flg TEXT, opn_dt TEXT);
INSERT INTO cust_mstr VALUES
(101,'Ashby Steel','Sheffield','0114 496 0101',25000,60,'N','2021-02-08'),(102,'Brook Packaging','Bradford','01632 960102',10000,30,'N','2021-06-14'),(103,'Calder Timber Ltd','Halifax',NULL,15000,30,'N','2021-09-20'),(104,'Denton Plastics','Stockport','0161 496 0104',5000,14,'Y','2022-01-11'),(105,'Elmore Tiles','Bristol','0117 496 0105',8000,30,'N','2022-03-02'),(106,'Fenwick Paper Ltd','Bradford','01632 960106',20000,45,'N','2022-03-28'),(107,'Garner Pumps','Coventry',NULL,3000,14,'Y','2022-08-16'),(108,'Holt Glass','Sheffield','0114 496 0108',12000,30,'N','2022-11-07'),(109,'Irwin Textiles','Paisley','0141 496 0109',7500,45,'N','2023-01-04'),(110,'Jessop Cables Ltd','Coventry','01632 960110',30000,60,'N','2023-02-22'),(111,'Kemp Flooring','Bristol',NULL,NULL,7,'N','2023-05-09'),(112,'Lomax Paints','Stockport','0161 496 0112',6000,30,'Y','2023-07-18'),(113,'Marsh Steel Ltd','Sheffield','0114 496 0113',18000,45,'N','2023-10-30'),(114,'Norris Print','Reading','0118 496 0114',2000,14,'N','2024-02-12'),(115,'Oakes Packaging','Halifax',NULL,NULL,7,'N','2024-06-03'),(116,'Pryce Valves','Cardiff','029 2018 0116',4000,30,'Y','2024-09-25');
CREATE TABLE drvr (drv_no INTEGER PRIMARY KEY, fnm TEXT, snm TEXT, dpt_cd TEXT REFERENCES dpt_mstr(dpt_cd), agcy_flg TEXT, hr_rate REAL, hire_dt TEXT, supv_no INTEGER REFERENCES drvr(drv_no));
INSERT INTO drvr VALUES
(1,'Alan','Booth','LDS','N',19.5,'2016-04-11',NULL),(2,'Maria','Kowal','RUG','N',20.25,'2017-09-04',NULL),(3,'Dean','Harper','LDS','N',16.4,'2019-01-21',1),(4,'Imran','Shah','WAR','N',17.1,'2019-07-15',1),(5,'Tracy','Nolan','RUG','Y',21,'2022-03-07',2),(6,'Colin','Reid','EKB','N',15.8,'2020-10-19',1),(7,'Gareth','Bevan','NPT','N',15.2,'2021-05-24',2),(8,'Sonia','Patel','DAR','N',18.3,'2018-02-26',2),(9,'Lee','Harper','LDS','Y',19.9,'2022-08-01',3),(10,'Tomas','Novak','RUG','N',14.6,'2022-11-14',2),(11,'Karen','Doyle','MKN','N',16.9,'2021-12-06',8),(12,'Femi','Adams','DAR','Y',18.75,'2023-04-17',8),(13,'Dean','Walsh','WAR','N',13.9,'2023-09-11',4),(14,'Ruth','Ogden','DBY','N',14.2,'2024-01-08',2),(15,'Neil','Sykes','LDS','Y',NULL,'2024-05-20',1),(16,'Paula','Grant',NULL,'Y',17.5,'2024-10-07',NULL);
CREATE TABLE veh (veh_id INTEGER PRIMARY KEY, reg_no TEXT UNIQUE, mk TEXT, typ_cd TEXT, cap_kg INTEGER, odo_km INTEGER, mot_dt TEXT, dpt_cd TEXT REFERENCES dpt_mstr(dpt_cd));
INSERT INTO veh VALUES
(1,'YK19 ABF','Scania','A',26000,512000,'2025-03-14','LDS'),(2,'YK21 CDM','DAF','R',9500,231000,'2025-06-02','LDS'),(3,'BX20 EHT','Volvo','A',28000,468500,'2025-01-27','RUG'),(4,'BX22 GJP','Ford','V',1300,98400,'2025-09-09','RUG'),(5,'DK18 HLR','DAF','R',11000,389000,'2025-03-30','WAR'),(6,'SN21 KMW','Scania','R',14000,204700,'2025-11-18','EKB'),(7,'CA23 LNX','Iveco','V',1500,56200,'2026-04-05','NPT'),(8,'GN20 MPZ','Volvo','A',25000,421300,'2025-07-21','DAR'),(9,'GN23 NRA','Ford','V',1100,61900,'2026-02-16','DAR'),(10,'KP22 PSB','Iveco','R',7000,143800,'2025-05-12','MKN'),(11,'BX17 RTC','DAF','A',24000,688000,'2024-12-03','RUG'),(12,'DK24 SUD','Ford','V',1400,18700,NULL,'WAR'),(13,'FD19 TVE','DAF','R',9000,305600,'2025-08-26','DBY'),(14,'YK24 UWF','Scania','A',29000,42100,NULL,'LDS'),(15,'HU18 VXG','Volvo','R',12000,356400,'2024-11-19','HUL');
CREATE TABLE cnsgmt (cn_no INTEGER PRIMARY KEY, cust_no INTEGER NOT NULL REFERENCES cust_mstr(cust_no), org_dpt TEXT REFERENCES dpt_mstr(dpt_cd), dst_dpt TEXT REFERENCES dpt_mstr(dpt_cd), drv_no INTEGER REFERENCES drvr(drv_no), veh_id INTEGER REFERENCES veh(veh_id), svc_cd TEXT, stat_cd TEXT, bkd_dt TEXT, due_dt TEXT, dlv_dt TEXT, wt_kg REAL, plt_qty INTEGER, dist_km REAL, chg_amt REAL, disc_pct REAL);
INSERT INTO cnsgmt VALUES
(5001,101,'LDS','RUG',1,1,'EC','D','2023-01-16','2023-01-20','2023-01-19',18500,20,175,820,10),
(5002,102,'LDS','DAR',3,2,'ON','D','2023-03-06','2023-03-07','2023-03-09',3200,8,335,610,0),
(5003,104,'WAR','EKB',4,5,'ON','D','2023-03-21','2023-03-22','2023-03-22',2400,6,320,545,0),
(5004,101,'LDS','NPT',3,1,'EC','D','2023-05-10','2023-05-15','2023-05-18',22000,24,345,1340,10),
(5005,107,'RUG','MKN',5,4,'SD','D','2023-07-04','2023-07-04','2023-07-04',380,1,62,165,0),
(5006,105,'NPT','LDS',NULL,NULL,'EC','C','2023-08-14','2023-08-18',NULL,6100,7,345,480,5),
(5007,110,'RUG','DAR',2,3,'ON','D','2023-09-25','2023-09-26','2023-09-26',15400,18,165,990,15),
(5008,109,'EKB','WAR',6,6,'EC','D','2023-11-13','2023-11-17','2023-11-16',4700,12,320,515,0),
(5009,106,'LDS','RUG',9,2,'ON','D','2023-12-18','2023-12-19','2023-12-23',8800,14,175,730,5),
(5010,103,'HUL','LDS',1,1,'EC','D','2024-01-09','2024-01-12','2024-01-11',19600,22,98,640,0),
(5011,110,'RUG','DBY',10,4,'SD','D','2024-02-20','2024-02-20','2024-02-21',720,2,74,210,15),
(5012,108,'LDS','WAR',3,2,'ON','D','2024-03-05','2024-03-06','2024-03-06',2900,5,92,355,0),
(5013,101,'DAR','LDS',8,8,'ON','D','2024-03-19','2024-03-20','2024-03-20',20500,23,335,1560,10),
(5014,112,'WAR','RUG',4,NULL,'SD','C','2024-04-08','2024-04-08',NULL,950,2,160,295,0),
(5015,105,'NPT','SWI',7,7,'SD','D','2024-05-22','2024-05-22','2024-05-22',1150,1,90,240,5),
(5016,113,'RUG','EKB',2,3,'EC','D','2024-06-11','2024-06-17','2024-06-19',24300,26,490,1725,0),
(5017,102,'MKN','DAR',11,10,'ON','D','2024-07-15','2024-07-16','2024-07-16',1800,9,115,385,0),
(5018,114,'DAR','MKN',12,9,'SD','D','2024-09-03','2024-09-03','2024-09-03',260,1,115,145,0),
(5019,106,'LDS','GAT',3,14,'EC','D','2024-10-14','2024-10-18','2024-10-17',12700,16,150,675,5),
(5020,110,'RUG','LDS',5,3,'ON','T','2024-12-09','2024-12-10',NULL,13900,17,175,905,15),
(5021,101,'LDS','DAR',1,14,'EC','T','2024-12-10','2024-12-16',NULL,25100,25,335,1410,10),
(5022,104,'WAR','RUG',13,5,'ON','O','2024-12-11','2024-12-12',NULL,3600,10,160,460,0),
(5023,108,'LDS','EXE',NULL,NULL,'ON','O','2024-12-12','2024-12-13',NULL,5200,8,460,1080,0),
(5024,103,'HUL','RUG',NULL,NULL,'EC','O','2024-12-12','2024-12-19',NULL,NULL,15,185,590,0),
(5025,101,'RUG','DBY',10,NULL,'SD','O','2024-12-13','2024-12-13',NULL,840,2,74,225,10);
CREATE TABLE inv_hdr (inv_no INTEGER PRIMARY KEY, cn_no INTEGER NOT NULL REFERENCES cnsgmt(cn_no), inv_dt TEXT, inv_amt REAL, pd_amt REAL, pd_flg TEXT, pd_dt TEXT, pay_mthd TEXT);
INSERT INTO inv_hdr VALUES
(9001,5001,'2023-01-31',738,738,'Y','2023-03-28','BACS'),(9002,5002,'2023-03-15',610,610,'Y','2023-04-12','Cheque'),(9003,5003,'2023-03-31',545,200,'N',NULL,'Card'),(9004,5004,'2023-05-31',1206,1206,'Y','2023-08-04','BACS'),(9005,5005,'2023-07-07',165,0,'N',NULL,NULL),(9006,5007,'2023-09-29',841.5,841.5,'Y','2023-11-20','BACS'),(9007,5008,'2023-11-30',515,515,'Y','2024-01-10','Cheque'),(9008,5009,'2024-01-03',693.5,693.5,'Y','2024-02-14','BACS'),(9009,5010,'2024-01-15',640,640,'Y','2024-02-09','Card'),(9010,5011,'2024-02-29',178.5,178.5,'Y','2024-03-08','BACS'),(9011,5012,'2024-03-11',355,355,'Y','2024-03-25','Card'),(9012,5013,'2024-03-28',1404,700,'N',NULL,'BACS'),(9013,5015,'2024-05-31',228,228,'Y','2024-06-21','Cheque'),(9014,5016,'2024-06-28',1725,0,'N',NULL,NULL),(9015,5017,'2024-07-31',385,0,'N',NULL,NULL);
