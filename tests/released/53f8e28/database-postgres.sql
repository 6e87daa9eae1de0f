SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.announce_entries() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
            PERFORM pg_notify('idoubtit', string_agg(code || ':' || number, ' ')) FROM added;
            RETURN NULL;
        END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.entries (
    code text NOT NULL,
    number integer NOT NULL,
    stored_at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.records (
    id text NOT NULL,
    stored_at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.schema_versions (
    version integer NOT NULL
);
CREATE TABLE public.tables (
    code text NOT NULL,
    opened_at bigint NOT NULL
);
INSERT INTO public.entries VALUES ('347PC3', 0, 1000000, '{"at":1000000,"facts":[{"type":"Opened","version":1,"kind":"room","setup":{"rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"","level":"master"}],"options":{"window_s":null,"pace":"normal","call_word":"BS!","forfeit":"Sing","idle_s":300,"away_s":120}}},{"type":"Joined","name":"Ann","token_hash":"e210ad0e46475b46fad8b6ecceaabeec331e0ac6931d80a2b7ca73fe99724248"}]}');
INSERT INTO public.entries VALUES ('347PC3', 1, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":0,"link":"3b148392/0"}]}');
INSERT INTO public.entries VALUES ('347PC3', 2, 1000000, '{"at":1000000,"facts":[{"type":"Joined","name":"Zoë","token_hash":"4b4f654869883246676d13e0e0824ccb134d9cb8f5e5e797f5149bc000b96b9f"}]}');
INSERT INTO public.entries VALUES ('347PC3', 3, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":1,"link":"3b148392/1"}]}');
INSERT INTO public.entries VALUES ('347PC3', 4, 1000000, '{"at":1000000,"facts":[{"type":"Joined","name":"नेहा","token_hash":"a1d887484ed0a8176c809fa5f51545dceed06a00a4a94e61dcc0daafcef74134"}]}');
INSERT INTO public.entries VALUES ('347PC3', 5, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":2,"link":"3b148392/2"}]}');
INSERT INTO public.entries VALUES ('347PC3', 6, 1000000, '{"at":1000000,"facts":[{"type":"Joined","name":"Dev","token_hash":"958cbc4ed022979022020f1d8bee0d9b1c0f44a0ca96274428d7642d23432bb8"}]}');
INSERT INTO public.entries VALUES ('347PC3', 7, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":3,"link":"3b148392/3"}]}');
INSERT INTO public.entries VALUES ('347PC3', 8, 1000000, '{"at":1000000,"facts":[{"type":"BigScreenJoined","token_hash":"fc69caa9c32fca6d8b35a59429b2c3b728755e0dd5d2d897f258af8b30db8ed8"}]}');
INSERT INTO public.entries VALUES ('347PC3', 9, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":4,"link":"3b148392/4"}]}');
INSERT INTO public.entries VALUES ('347PC3', 10, 1000000, '{"at":1000000,"facts":[{"type":"BigScreenJoined","token_hash":"80e3aea2281ed66a40637f34ee2375392eb22be66b77b533cdaacf4365cc7a1a"}]}');
INSERT INTO public.entries VALUES ('347PC3', 11, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":5,"link":"3b148392/5"}]}');
INSERT INTO public.entries VALUES ('347PC3', 12, 1000000, '{"at":1000000,"facts":[{"type":"BigScreenLeft","screen":5,"removed":true}],"receipt":"0/0"}');
INSERT INTO public.entries VALUES ('347PC3', 13, 1000000, '{"at":1000000,"facts":[{"type":"Left","member":3}],"receipt":"3/1"}');
INSERT INTO public.entries VALUES ('347PC3', 14, 1000000, '{"at":1000000,"facts":[{"type":"Joined","name":"Dev","token_hash":"e572e72c745d3ad929e00e839ca72de560beb29d83ef6def99c9de3465f649a9","again":3}]}');
INSERT INTO public.entries VALUES ('347PC3', 15, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":3,"link":"3b148392/6"}]}');
INSERT INTO public.entries VALUES ('347PC3', 16, 1000000, '{"at":1000000,"facts":[{"type":"SeatsArranged","order":["c0","m3","m2","m1","m0"]}],"receipt":"0/2"}');
INSERT INTO public.entries VALUES ('347PC3', 17, 1000000, '{"at":1000000,"facts":[{"type":"HintsAllowed","player":1,"allowed":true}],"receipt":"0/3"}');
INSERT INTO public.entries VALUES ('347PC3', 18, 1000000, '{"at":1000000,"facts":[{"type":"ReadyChanged","member":1,"ready":true}],"receipt":"1/4"}');
INSERT INTO public.entries VALUES ('347PC3', 19, 1000000, '{"at":1000000,"facts":[{"type":"GameDealt","rules":{"players":5,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"Orange","level":"master","member":null},{"name":"Dev","level":null,"member":3},{"name":"नेहा","level":null,"member":2},{"name":"Zoë","level":null,"member":1},{"name":"Ann","level":null,"member":0}],"hands":[["AH","AS","4C","5C"],["2H","2S","5D","8C"],["3H","3S","6C","7C"],["4D","4H","9C","KD"],["5S","TC","JC","QH"]],"first":0,"salt":1,"review":"b4430a141c3b6e5673de5992"}],"receipt":"0/5"}');
INSERT INTO public.entries VALUES ('347PC3', 20, 1001500, '{"at":1001500,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 21, 1002620, '{"at":1002620,"facts":[{"type":"CardsPlayed","seat":0,"cards":["AH","AS"],"rank":"A","thought":{"reason":"Plays two aces truly, on an empty pile.","odds":{"Play two aces truly":1.0,"Play one ace truly":0.0,"Play two aces and one false card":0.0,"Play two aces and two false cards":0.0,"Play one ace and one false card":0.0,"Play one false card":0.0,"Play two false cards":0.0,"Play one ace and two false cards":0.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 22, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/6"}');
INSERT INTO public.entries VALUES ('347PC3', 23, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/7"}');
INSERT INTO public.entries VALUES ('347PC3', 24, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/8"}');
INSERT INTO public.entries VALUES ('347PC3', 25, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/9"}');
INSERT INTO public.entries VALUES ('347PC3', 26, 1002620, '{"at":1002620,"facts":[{"type":"CardsPlayed","seat":1,"cards":["2H","2S","5D"],"rank":"2","count":3}],"receipt":"3/10"}');
INSERT INTO public.entries VALUES ('347PC3', 27, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/11"}');
INSERT INTO public.entries VALUES ('347PC3', 28, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/12"}');
INSERT INTO public.entries VALUES ('347PC3', 29, 1002620, '{"at":1002620,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/13"}');
INSERT INTO public.entries VALUES ('347PC3', 30, 1003957, '{"at":1003957,"facts":[{"type":"Answered","seat":0,"answer":"let-go","thought":{"reason":"Cannot disprove three 2s, and lets it go with 5 in the pile.","odds":{"Let it go":1.0,"Call":0.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 31, 1003957, '{"at":1003957,"facts":[{"type":"CardsPlayed","seat":2,"cards":["3H","3S","6C"],"rank":"3","count":3}],"receipt":"2/14"}');
INSERT INTO public.entries VALUES ('347PC3', 32, 1003957, '{"at":1003957,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/15"}');
INSERT INTO public.entries VALUES ('347PC3', 33, 1003957, '{"at":1003957,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/16"}');
INSERT INTO public.entries VALUES ('347PC3', 34, 1003957, '{"at":1003957,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/17"}');
INSERT INTO public.entries VALUES ('347PC3', 35, 1005194, '{"at":1005194,"facts":[{"type":"Answered","seat":0,"answer":"let-go","thought":{"reason":"Cannot disprove three 3s, and lets it go with 8 in the pile.","odds":{"Let it go":1.0,"Call":0.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 36, 1005194, '{"at":1005194,"facts":[{"type":"CardsPlayed","seat":3,"cards":["4D","4H","9C"],"rank":"4","count":3}],"receipt":"1/18"}');
INSERT INTO public.entries VALUES ('347PC3', 37, 1005194, '{"at":1005194,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/19"}');
INSERT INTO public.entries VALUES ('347PC3', 38, 1005194, '{"at":1005194,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/20"}');
INSERT INTO public.entries VALUES ('347PC3', 39, 1005194, '{"at":1005194,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/21"}');
INSERT INTO public.entries VALUES ('347PC3', 40, 1006137, '{"at":1006137,"facts":[{"type":"Answered","seat":0,"answer":"let-go","thought":{"reason":"Cannot disprove three 4s, and lets it go with 11 in the pile.","odds":{"Call":0.683,"Let it go":0.317}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 41, 1006137, '{"at":1006137,"facts":[{"type":"CardsPlayed","seat":4,"cards":["5S","TC","JC"],"rank":"5","count":3}],"receipt":"0/22"}');
INSERT INTO public.entries VALUES ('347PC3', 42, 1006137, '{"at":1006137,"facts":[{"type":"Answered","seat":3,"answer":"call"}],"receipt":"1/23"}');
INSERT INTO public.entries VALUES ('347PC3', 43, 1011637, '{"at":1011637,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 44, 1012701, '{"at":1012701,"facts":[{"type":"CardsPlayed","seat":0,"cards":["4C"],"rank":"6","thought":{"reason":"Has no 6s, so bluffs with one false card, on an empty pile.","odds":{"Play one false card":0.9996,"Play two false cards":0.0004}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 47, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/26"}');
INSERT INTO public.entries VALUES ('347PC3', 50, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/29"}');
INSERT INTO public.entries VALUES ('347PC3', 53, 1013602, '{"at":1013602,"facts":[{"type":"Answered","seat":0,"answer":"call","thought":{"reason":"Always calls a last play.","odds":{"Call":1.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 56, 1019102, '{"at":1019102,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/33"}');
INSERT INTO public.entries VALUES ('347PC3', 59, 1020402, '{"at":1020402,"facts":[{"type":"Answered","seat":0,"answer":"call","thought":{"reason":"Always calls a last play.","odds":{"Call":1.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 62, 1025902, '{"at":1025902,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/37"}');
INSERT INTO public.entries VALUES ('347PC3', 65, 1027088, '{"at":1027088,"facts":[{"type":"Answered","seat":0,"answer":"call","thought":{"reason":"Always calls a last play.","odds":{"Call":1.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 68, 1032588, '{"at":1032588,"facts":[{"type":"Answered","seat":3,"answer":"call"}],"receipt":"1/41"}');
INSERT INTO public.entries VALUES ('347PC3', 71, 1039303, '{"at":1039303,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/42"}');
INSERT INTO public.entries VALUES ('347PC3', 74, 1039303, '{"at":1039303,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/45"}');
INSERT INTO public.entries VALUES ('347PC3', 77, 1041803, '{"at":1041803,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 80, 1043071, '{"at":1043071,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/48"}');
INSERT INTO public.entries VALUES ('347PC3', 83, 1043071, '{"at":1043071,"facts":[{"type":"Departed","link":"3b148392/1"}]}');
INSERT INTO public.entries VALUES ('347PC3', 86, 1043071, '{"at":1043071,"facts":[{"type":"Asked","member":6,"place":1}],"receipt":"6/51"}');
INSERT INTO public.entries VALUES ('347PC3', 89, 1103071, '{"at":1103071,"facts":[{"type":"PlaceGiven","member":6}]}');
INSERT INTO public.entries VALUES ('347PC3', 92, 1104071, '{"at":1104071,"facts":[{"type":"Paused","paused":true,"member":0}],"receipt":"0/54"}');
INSERT INTO public.entries VALUES ('TF3FWW', 2, 1000000, '{"at":1000000,"facts":[{"type":"HintsAllowed","player":"Ben","allowed":true}],"receipt":"0/55"}');
INSERT INTO public.entries VALUES ('TF3FWW', 5, 1001500, '{"at":1001500,"facts":[{"type":"CardsPlayed","seat":1,"cards":["AS","9C","9D"],"rank":"A","count":3}],"receipt":"0/57"}');
INSERT INTO public.entries VALUES ('TF3FWW', 8, 1003422, '{"at":1003422,"facts":[{"type":"Answered","seat":0,"answer":"let-go"}],"receipt":"0/58"}');
INSERT INTO public.entries VALUES ('TF3FWW', 11, 1003422, '{"at":1003422,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"0/61"}');
INSERT INTO public.entries VALUES ('TF3FWW', 14, 1004395, '{"at":1004395,"facts":[{"type":"Answered","seat":2,"answer":"call","thought":{"reason":"Always calls a last play."}}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 17, 1008425, '{"at":1008425,"facts":[{"type":"Answered","seat":0,"answer":"call"}],"receipt":"0/64"}');
INSERT INTO public.entries VALUES ('JP3FWW', 1, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":0,"link":"6604e8f4/0"}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 4, 1002407, '{"at":1002407,"facts":[{"type":"Answered","seat":1,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 7, 1006824, '{"at":1006824,"facts":[{"type":"CardsPlayed","seat":1,"cards":["QD","QS"],"rank":"2","thought":{"reason":"Has no 2s, so bluffs with what it needs least."}}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 10, 1010764, '{"at":1010764,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 13, 1013690, '{"at":1013690,"facts":[{"type":"Answered","seat":1,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 2, 1001500, '{"at":1001500,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 5, 1002407, '{"at":1002407,"facts":[{"type":"Answered","seat":1,"answer":"call","thought":{"reason":"Thinks it very unlikely that they held three aces."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 8, 1006749, '{"at":1006749,"facts":[{"type":"Answered","seat":0,"answer":"let-go"}],"receipt":"0/69"}');
INSERT INTO public.entries VALUES ('DKWM7Y', 11, 1009173, '{"at":1009173,"facts":[{"type":"Answered","seat":0,"answer":"let-go"}],"receipt":"0/70"}');
INSERT INTO public.entries VALUES ('DKWM7Y', 14, 1011588, '{"at":1011588,"facts":[{"type":"Answered","seat":2,"answer":"call","thought":{"reason":"Calls on a hunch."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 17, 1015564, '{"at":1015564,"facts":[{"type":"Answered","seat":0,"answer":"let-go"}],"receipt":"0/72"}');
INSERT INTO public.entries VALUES ('DKWM7Y', 20, 1019594, '{"at":1019594,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('KMRYWC', 2, 1001500, '{"at":1001500,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 45, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/24"}');
INSERT INTO public.entries VALUES ('347PC3', 48, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/27"}');
INSERT INTO public.entries VALUES ('347PC3', 51, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/30"}');
INSERT INTO public.entries VALUES ('347PC3', 54, 1019102, '{"at":1019102,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 57, 1019102, '{"at":1019102,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/34"}');
INSERT INTO public.entries VALUES ('347PC3', 60, 1025902, '{"at":1025902,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 63, 1025902, '{"at":1025902,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/38"}');
INSERT INTO public.entries VALUES ('347PC3', 66, 1032588, '{"at":1032588,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 69, 1038088, '{"at":1038088,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('347PC3', 72, 1039303, '{"at":1039303,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/43"}');
INSERT INTO public.entries VALUES ('347PC3', 75, 1039303, '{"at":1039303,"facts":[{"type":"Archived"}]}');
INSERT INTO public.entries VALUES ('347PC3', 78, 1043071, '{"at":1043071,"facts":[{"type":"CardsPlayed","seat":0,"cards":["AH","AS"],"rank":"A","thought":{"reason":"Plays two aces truly, on an empty pile.","odds":{"Play two aces truly":1.0,"Play one ace truly":0.0,"Play two aces and one false card":0.0,"Play two aces and two false cards":0.0,"Play one ace and one false card":0.0,"Play one false card":0.0,"Play two false cards":0.0,"Play one ace and two false cards":0.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 81, 1043071, '{"at":1043071,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/49"}');
INSERT INTO public.entries VALUES ('347PC3', 84, 1043071, '{"at":1043071,"facts":[{"type":"Joined","name":"Zoë again","token_hash":"60151f87a442c184b2413ce62adef42cd660823b29bfe478fc110ff4e9517abd"}]}');
INSERT INTO public.entries VALUES ('347PC3', 87, 1043071, '{"at":1043071,"facts":[{"type":"TakeoverSupported","asker":6,"member":0}],"receipt":"0/52"}');
INSERT INTO public.entries VALUES ('347PC3', 90, 1103071, '{"at":1103071,"facts":[{"type":"Arrived","member":1,"link":"3b148392/7"}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 0, 1000000, '{"at":1000000,"facts":[{"type":"Opened","version":1,"kind":"local","setup":{"rules":{"players":3,"packs":1,"pack_size":32,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first","set_aside":16,"opening":"ace-of-spades","callers":"next","discard_sets":true},"seats":[{"name":"Ann","level":null},{"name":"Ben","level":null},{"name":"","level":"expert"}],"options":{"window_s":null,"pace":"normal","call_word":"I doubt it!","forfeit":"","idle_s":45,"away_s":20}}},{"type":"Joined","name":"","token_hash":"b2df2629e91be2ab9908055f8fdf9c6d5943b62d17b7097ea10e80b48f1a68cf"},{"type":"GameDealt","rules":{"players":3,"packs":1,"pack_size":32,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first","set_aside":16,"opening":"ace-of-spades","callers":"next","discard_sets":true},"seats":[{"name":"Ann","level":null,"member":0},{"name":"Ben","level":null,"member":0},{"name":"Green","level":"expert","member":null}],"hands":[["AC","7C","7H","9S","TS","KC"],["AS","9C","9D","9H","QD"],["8C","JC","JS","QC","KD"]],"first":1,"salt":1,"review":"a7f82cfcd0d816d0ee6126f5"}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 3, 1001500, '{"at":1001500,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 6, 1002482, '{"at":1002482,"facts":[{"type":"Answered","seat":2,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 9, 1003422, '{"at":1003422,"facts":[{"type":"Lifted","link":"990076dd/0"}],"receipt":"0/59"}');
INSERT INTO public.entries VALUES ('TF3FWW', 12, 1003422, '{"at":1003422,"facts":[{"type":"Lifted","link":"990076dd/0"}],"receipt":"0/62"}');
INSERT INTO public.entries VALUES ('TF3FWW', 15, 1007395, '{"at":1007395,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 18, 1011425, '{"at":1011425,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 2, 1001500, '{"at":1001500,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 5, 1002482, '{"at":1002482,"facts":[{"type":"Answered","seat":2,"answer":"call","thought":{"reason":"Cannot disprove three aces, but risks a call with 3 in the pile.","odds":{"Call":0.9313,"Let it go":0.0687}}}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 8, 1006824, '{"at":1006824,"facts":[{"type":"Answered","seat":0,"answer":"let-go"}],"receipt":"0/66"}');
INSERT INTO public.entries VALUES ('JP3FWW', 11, 1012248, '{"at":1012248,"facts":[{"type":"CardsPlayed","seat":2,"cards":["3H"],"rank":"3","thought":{"reason":"Plays one 3 truly, on an empty pile.","odds":{"Play one 3 truly":1.0,"Play one 3 and one false card":0.0,"Play one false card":0.0,"Play two false cards":0.0,"Play one 3 and three false cards":0.0,"Play three false cards":0.0,"Play one 3 and two false cards":0.0,"Play four false cards":0.0}}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 0, 1000000, '{"at":1000000,"facts":[{"type":"Opened","version":1,"kind":"local","setup":{"rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first","jokers":2},"seats":[{"name":"","level":null},{"name":"","level":"easy"},{"name":"","level":"hard"}],"options":{"window_s":null,"pace":"normal","call_word":"Cheat!","forfeit":"","idle_s":45,"away_s":20}}},{"type":"Joined","name":"","token_hash":"33f50c81df49605f2fcf63c8ba5bfff2e13f3ebdce2068f0d92bd88b327ebc2c"},{"type":"GameDealt","rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first","jokers":2},"seats":[{"name":"You","level":null,"member":0},{"name":"Purple","level":"easy","member":null},{"name":"Green","level":"hard","member":null}],"hands":[["AS","4C","5C","XX"],["2H","2S","5D"],["3S","6C","XX"]],"first":0,"salt":1,"review":"941e822e0c3b63ed199f5193"}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 3, 1001500, '{"at":1001500,"facts":[{"type":"CardsPlayed","seat":0,"cards":["AS","4C","5C"],"rank":"A","count":3}],"receipt":"0/68"}');
INSERT INTO public.entries VALUES ('DKWM7Y', 6, 1005407, '{"at":1005407,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 9, 1007689, '{"at":1007689,"facts":[{"type":"Answered","seat":2,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 12, 1010615, '{"at":1010615,"facts":[{"type":"Answered","seat":1,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 15, 1014588, '{"at":1014588,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 18, 1016594, '{"at":1016594,"facts":[{"type":"Answered","seat":2,"answer":"call","thought":{"reason":"Always calls a last play."}}]}');
INSERT INTO public.entries VALUES ('347PC3', 46, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":3,"answer":"let-go"}],"receipt":"1/25"}');
INSERT INTO public.entries VALUES ('347PC3', 49, 1012701, '{"at":1012701,"facts":[{"type":"CardsPlayed","seat":1,"cards":["8C"],"rank":"7","count":1}],"receipt":"3/28"}');
INSERT INTO public.entries VALUES ('347PC3', 52, 1012701, '{"at":1012701,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/31"}');
INSERT INTO public.entries VALUES ('347PC3', 55, 1019102, '{"at":1019102,"facts":[{"type":"CardsPlayed","seat":2,"cards":["7C"],"rank":"8","count":1}],"receipt":"2/32"}');
INSERT INTO public.entries VALUES ('347PC3', 58, 1019102, '{"at":1019102,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/35"}');
INSERT INTO public.entries VALUES ('347PC3', 61, 1025902, '{"at":1025902,"facts":[{"type":"CardsPlayed","seat":3,"cards":["KD"],"rank":"9","count":1}],"receipt":"1/36"}');
INSERT INTO public.entries VALUES ('347PC3', 64, 1025902, '{"at":1025902,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/39"}');
INSERT INTO public.entries VALUES ('347PC3', 67, 1032588, '{"at":1032588,"facts":[{"type":"CardsPlayed","seat":4,"cards":["TC","AH","AS"],"rank":"T","count":3}],"receipt":"0/40"}');
INSERT INTO public.entries VALUES ('347PC3', 70, 1039303, '{"at":1039303,"facts":[{"type":"CardsPlayed","seat":0,"cards":["5C"],"rank":"J","thought":{"reason":"Has no jacks, so bluffs with one false card, on an empty pile.","odds":{"Play one false card":1.0}}}]}');
INSERT INTO public.entries VALUES ('347PC3', 73, 1039303, '{"at":1039303,"facts":[{"type":"Answered","seat":2,"answer":"let-go"}],"receipt":"2/44"}');
INSERT INTO public.entries VALUES ('347PC3', 76, 1040303, '{"at":1040303,"facts":[{"type":"GameDealt","rules":{"players":5,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"Orange","level":"master","member":null},{"name":"Dev","level":null,"member":3},{"name":"नेहा","level":null,"member":2},{"name":"Zoë","level":null,"member":1},{"name":"Ann","level":null,"member":0}],"hands":[["AH","AS","4C","5C"],["2H","2S","5D","8C"],["3H","3S","6C","7C"],["4D","4H","9C","KD"],["5S","TC","JC","QH"]],"first":0,"salt":1001,"review":"3f0f39f17ed10f2b1629e069"}],"receipt":"0/46"}');
INSERT INTO public.entries VALUES ('347PC3', 79, 1043071, '{"at":1043071,"facts":[{"type":"Answered","seat":4,"answer":"let-go"}],"receipt":"0/47"}');
INSERT INTO public.entries VALUES ('347PC3', 82, 1043071, '{"at":1043071,"facts":[{"type":"Answered","seat":1,"answer":"let-go"}],"receipt":"3/50"}');
INSERT INTO public.entries VALUES ('347PC3', 85, 1043071, '{"at":1043071,"facts":[{"type":"Arrived","member":6,"link":"3b148392/7"}]}');
INSERT INTO public.entries VALUES ('347PC3', 88, 1043071, '{"at":1043071,"facts":[{"type":"TakeoverSupported","asker":6,"member":2}],"receipt":"2/53"}');
INSERT INTO public.entries VALUES ('347PC3', 91, 1104071, '{"at":1104071,"facts":[{"type":"Arrived","member":1,"link":"3b148392/8"}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 1, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":0,"link":"990076dd/0"}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 4, 1001500, '{"at":1001500,"facts":[{"type":"Lifted","link":"990076dd/0"}],"receipt":"0/56"}');
INSERT INTO public.entries VALUES ('TF3FWW', 7, 1003422, '{"at":1003422,"facts":[{"type":"CardsPlayed","seat":2,"cards":["QC","JC"],"rank":"7","thought":{"reason":"Bluffs, keeping one king for a true finish in two turns."}}]}');
INSERT INTO public.entries VALUES ('TF3FWW', 10, 1003422, '{"at":1003422,"facts":[{"type":"CardsPlayed","seat":0,"cards":["AC","7C","7H"],"rank":"8","count":3}],"receipt":"0/60"}');
INSERT INTO public.entries VALUES ('TF3FWW', 13, 1003422, '{"at":1003422,"facts":[{"type":"CardsPlayed","seat":1,"cards":["9H","QD"],"rank":"9","count":2}],"receipt":"0/63"}');
INSERT INTO public.entries VALUES ('TF3FWW', 16, 1008425, '{"at":1008425,"facts":[{"type":"CardsPlayed","seat":2,"cards":["JS","8C"],"rank":"T","thought":{"reason":"Bluffs, keeping one king for a true finish next turn."}}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 0, 1000000, '{"at":1000000,"facts":[{"type":"Opened","version":1,"kind":"local","setup":{"rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"","level":null},{"name":"","level":"expert"},{"name":"","level":"master"}],"options":{"window_s":null,"pace":"normal","call_word":"Cheat!","forfeit":"","idle_s":45,"away_s":20}}},{"type":"Joined","name":"","token_hash":"4bb47c6a7b69f816c5458bb991b6623e767acf0a318592d2dbc157600ea90501"},{"type":"GameDealt","rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"You","level":null,"member":0},{"name":"Purple","level":"expert","member":null},{"name":"Green","level":"master","member":null}],"hands":[["AC","AS","2C","2D","3S","5C","6D","7D","7H","8C","8D","8S","TS","JS","QC","QH","KC","KD"],["AH","3C","3D","4D","6C","6H","6S","7S","9C","9D","9H","TC","JH","QD","QS","KH","KS"],["AD","2H","2S","3H","4C","4H","4S","5D","5H","5S","7C","8H","9S","TD","TH","JC","JD"]],"first":0,"salt":1,"review":"fdd5eb98374451edf24e57f2","known":true,"day":"2026-12-27"}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 3, 1001500, '{"at":1001500,"facts":[{"type":"CardsPlayed","seat":0,"cards":["AC","AS","2C"],"rank":"A","count":3}],"receipt":"0/65"}');
INSERT INTO public.entries VALUES ('JP3FWW', 6, 1005482, '{"at":1005482,"facts":[{"type":"MovedOn"}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 9, 1007764, '{"at":1007764,"facts":[{"type":"Answered","seat":2,"answer":"call","thought":{"reason":"Knows that they cannot have held two 2s, and calls.","odds":{"Call":0.9986,"Let it go":0.0014}}}]}');
INSERT INTO public.entries VALUES ('JP3FWW', 12, 1012248, '{"at":1012248,"facts":[{"type":"Answered","seat":0,"answer":"let-go"}],"receipt":"0/67"}');
INSERT INTO public.entries VALUES ('DKWM7Y', 1, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":0,"link":"75df644e/0"}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 4, 1002407, '{"at":1002407,"facts":[{"type":"BotFailed","seat":1,"why":"RuntimeError: no move"}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 7, 1006749, '{"at":1006749,"facts":[{"type":"CardsPlayed","seat":1,"cards":["2H","2S"],"rank":"2","thought":{"reason":"Plays truly, keeping one 5 for a true finish next turn."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 10, 1009173, '{"at":1009173,"facts":[{"type":"CardsPlayed","seat":2,"cards":["3S"],"rank":"3","thought":{"reason":"Plays truly, keeping one 6 and one joker for a true finish next turn."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 13, 1010615, '{"at":1010615,"facts":[{"type":"CardsPlayed","seat":0,"cards":["4C","AS","5C"],"rank":"4","count":3}],"receipt":"0/71"}');
INSERT INTO public.entries VALUES ('DKWM7Y', 16, 1015564, '{"at":1015564,"facts":[{"type":"CardsPlayed","seat":1,"cards":["5D"],"rank":"5","thought":{"reason":"Goes out with a true play of one 5."}}]}');
INSERT INTO public.entries VALUES ('DKWM7Y', 19, 1016594, '{"at":1016594,"facts":[{"type":"Archived"}]}');
INSERT INTO public.entries VALUES ('KMRYWC', 1, 1000000, '{"at":1000000,"facts":[{"type":"Arrived","member":0,"link":"661123b2/0"}]}');
INSERT INTO public.entries VALUES ('KMRYWC', 0, 1000000, '{"at":1000000,"facts":[{"type":"Opened","version":1,"kind":"lesson","setup":{"rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"","level":null},{"name":"","level":"easy"},{"name":"","level":"easy"}],"options":{"window_s":null,"pace":"normal","call_word":"Cheat!","forfeit":"","idle_s":45,"away_s":20}},"waits_for_reader":true},{"type":"Joined","name":"","token_hash":"44191458d910ef41689ddd2718e5ddc7c3451d225ab2e2dee259c897e5893d5c"},{"type":"GameDealt","rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"seats":[{"name":"You","level":null,"member":0},{"name":"Purple","level":"easy","member":null},{"name":"Green","level":"easy","member":null}],"hands":[["AH","AS","3C","3D","3H","7S"],["2D","5C","8H","9S","JD","KC"],["4S","6H","9D","TC","QH","KS"]],"first":0,"salt":1,"review":"95016a6e498054eaa0d56799"}]}');
INSERT INTO public.records VALUES ('b4430a141c3b6e5673de5992', 1000000, '{"format":"idoubtit-record","version":1,"rules":{"players":5,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first"},"names":["Orange","Dev","नेहा","Zoë","Ann"],"computers":["master",null,null,null,null],"you":null,"call_word":"BS!","earlier":{"games":0},"hands":[["AH","AS","4C","5C"],["2H","2S","5D","8C"],["3H","3S","6C","7C"],["4D","4H","9C","KD"],["5S","TC","JC","QH"]],"first":0,"turns":[{"seat":0,"cards":["AH","AS"],"rank":"A","thought":{"reason":"Plays two aces truly, on an empty pile.","odds":{"Play two aces truly":1.0,"Play one ace truly":0.0,"Play two aces and one false card":0.0,"Play two aces and two false cards":0.0,"Play one ace and one false card":0.0,"Play one false card":0.0,"Play two false cards":0.0,"Play one ace and two false cards":0.0}},"answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":1,"answer":"let-go"}]},{"seat":1,"cards":["2H","2S","5D"],"rank":"2","answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":0,"answer":"let-go","thought":{"reason":"Cannot disprove three 2s, and lets it go with 5 in the pile.","odds":{"Let it go":1.0,"Call":0.0}}}]},{"seat":2,"cards":["3H","3S","6C"],"rank":"3","answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":1,"answer":"let-go"},{"seat":0,"answer":"let-go","thought":{"reason":"Cannot disprove three 3s, and lets it go with 8 in the pile.","odds":{"Let it go":1.0,"Call":0.0}}}]},{"seat":3,"cards":["4D","4H","9C"],"rank":"4","answers":[{"seat":4,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":1,"answer":"let-go"},{"seat":0,"answer":"let-go","thought":{"reason":"Cannot disprove three 4s, and lets it go with 11 in the pile.","odds":{"Call":0.683,"Let it go":0.317}}}]},{"seat":4,"cards":["5S","TC","JC"],"rank":"5","caller":3,"answers":[{"seat":3,"answer":"call"}]},{"seat":0,"cards":["4C"],"rank":"6","thought":{"reason":"Has no 6s, so bluffs with one false card, on an empty pile.","odds":{"Play one false card":0.9996,"Play two false cards":0.0004}},"answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":1,"answer":"let-go"}]},{"seat":1,"cards":["8C"],"rank":"7","caller":0,"answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":0,"answer":"call","thought":{"reason":"Always calls a last play.","odds":{"Call":1.0}}}]},{"seat":2,"cards":["7C"],"rank":"8","caller":0,"answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":1,"answer":"let-go"},{"seat":0,"answer":"call","thought":{"reason":"Always calls a last play.","odds":{"Call":1.0}}}]},{"seat":3,"cards":["KD"],"rank":"9","caller":0,"answers":[{"seat":4,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":1,"answer":"let-go"},{"seat":0,"answer":"call","thought":{"reason":"Always calls a last play.","odds":{"Call":1.0}}}]},{"seat":4,"cards":["TC","AH","AS"],"rank":"T","caller":3,"answers":[{"seat":3,"answer":"call"}]},{"seat":0,"cards":["5C"],"rank":"J","thought":{"reason":"Has no jacks, so bluffs with one false card, on an empty pile.","odds":{"Play one false card":1.0}},"answers":[{"seat":4,"answer":"let-go"},{"seat":3,"answer":"let-go"},{"seat":2,"answer":"let-go"},{"seat":1,"answer":"let-go"}]}],"places":[0]}
');
INSERT INTO public.records VALUES ('941e822e0c3b63ed199f5193', 1000000, '{"format":"idoubtit-record","version":1,"rules":{"players":3,"packs":1,"pack_size":52,"max_cards":4,"sequence":"up","passing":false,"sneaky":false,"believe":false,"finish":"first","jokers":2},"names":["Orange","Purple","Green"],"computers":[null,"easy","hard"],"you":0,"call_word":"Cheat!","hands":[["AS","4C","5C","XX"],["2H","2S","5D"],["3S","6C","XX"]],"first":0,"turns":[{"seat":0,"cards":["AS","4C","5C"],"rank":"A","caller":1,"answers":[{"seat":1,"answer":"call","thought":{"reason":"Thinks it very unlikely that they held three aces."}}]},{"seat":1,"cards":["2H","2S"],"rank":"2","thought":{"reason":"Plays truly, keeping one 5 for a true finish next turn."},"answers":[{"seat":0,"answer":"let-go"},{"seat":2,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]},{"seat":2,"cards":["3S"],"rank":"3","thought":{"reason":"Plays truly, keeping one 6 and one joker for a true finish next turn."},"answers":[{"seat":0,"answer":"let-go"},{"seat":1,"answer":"let-go","thought":{"reason":"Has too little against the claim to risk taking the pile."}}]},{"seat":0,"cards":["4C","AS","5C"],"rank":"4","caller":2,"answers":[{"seat":2,"answer":"call","thought":{"reason":"Calls on a hunch."}}]},{"seat":1,"cards":["5D"],"rank":"5","caller":2,"thought":{"reason":"Goes out with a true play of one 5."},"answers":[{"seat":0,"answer":"let-go"},{"seat":2,"answer":"call","thought":{"reason":"Always calls a last play."}}]}],"places":[1]}
');
INSERT INTO public.schema_versions VALUES (1);
INSERT INTO public.schema_versions VALUES (2);
INSERT INTO public.tables VALUES ('347PC3', 1000000);
INSERT INTO public.tables VALUES ('TF3FWW', 1000000);
INSERT INTO public.tables VALUES ('JP3FWW', 1000000);
INSERT INTO public.tables VALUES ('DKWM7Y', 1000000);
INSERT INTO public.tables VALUES ('KMRYWC', 1000000);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (code, number);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schema_versions
    ADD CONSTRAINT schema_versions_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
CREATE INDEX records_by_age ON public.records USING btree (stored_at);
CREATE INDEX tables_by_age ON public.tables USING btree (opened_at);
CREATE TRIGGER announce AFTER INSERT ON public.entries REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.announce_entries();
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
