"""Registers and forms, each with its pupils as “name/year” and the kinds of its notices. Every pupil is invented."""

REGISTERS = {
    "ONDE's export": (
        "Nom élève;Nom d'usage élève;Prénom élève;Deuxième prénom;Date naissance;Sexe;INE;Adresse1;Cp1;Co"
        "mmune1;Pays1;Cycle;Niveau;Libellé classe;Identifiant classe;Attestation fournie;Autorisations as"
        "sociations;Autorisations photos;Décision de passage\n"
        "AUBRY;;Maël;Paul;2017-01-22;M;190012345AB;3 quai Sud;35000;RENNES;FRANCE;CYCLE II;CE2;CE2-CM1 Mm"
        "e Giraud;412;Oui;Non;Oui;CM1\n"
        "PERRIN;;Lou;;2016-11-09;F;190012346AC;Le Bourg;35000;RENNES;FRANCE;CYCLE III;CM1;CE2-CM1 Mme Gir"
        "aud;412;Oui;Non;Oui;CM2",
        "AUBRY Maël/CE2; PERRIN Lou/CM1",
        "",
    ),
    "ONDE's years in full": (
        "Nom;Prénom;Cycle;Niveau;Classe\nAUBRY;Maël;CYCLE II;COURS ELEMENTAIRE 2EME ANNEE;CE2 A\n"
        "PERRIN;Lou;CYCLE III;COURS MOYEN 1ERE ANNEE;CE2 A",
        "AUBRY Maël/CE2; PERRIN Lou/CM1",
        "year",
    ),
    "next year's level beside this year's": (
        "Nom;Prénom;Niveau;Classe;Niveau prévu\nAUBRY;Maël;CE2;CE2-CM1;CM1\nPERRIN;Lou;CE2;CE2-CM1;CE2",
        "AUBRY Maël/CE2; PERRIN Lou/CE2",
        "",
    ),
    "a class named after another year": (
        "Classe;Nom;Prénom;Niveau\nCM1 A;AUBRY;Maël;CM2\nCM1 B;PERRIN;Lou;CM2",
        "AUBRY Maël/CM2; PERRIN Lou/CM2",
        "year",
    ),
    "last year's class": (
        "Nom;Prénom;Classe précédente;Classe\nAUBRY;Maël;CE1;CM1\nPERRIN;Lou;CE2;CM1",
        "AUBRY Maël/CM1; PERRIN Lou/CM1",
        "",
    ),
    "ONDE's printed list": (
        "Ministère de l'Éducation nationale\nAcadémie de Rennes\n0351234A - E.P.PU JULES FERRY\n"
        "Liste des élèves par classe\nClasse : CE2-CM1\nEnseignant(s) : Mme GIRAUD Anne\nNiveau : CE2\n"
        "Nom;Prénom(s);Né(e) le;Sexe\nAUBRY;Maël, Paul;22/01/2017;M\nNiveau : CM1\nPERRIN;Lou;09/11/2016;F\n"
        "Total : 2",
        "AUBRY Maël/CE2; PERRIN Lou/CM1",
        "row",
    ),
    "Pronote's list": (
        "Élèves;Né(e) le;Sexe;Classe de rattachement;Tuteur;Cnx Ele.;Option 1;Option 2;Régime\n"
        "AUBRY Maël;22/01/2015;Masculin;6EME B;;;ANGLAIS LV1;;EXTERNE LIBRE\n"
        "PERRIN Lou;09/11/2015;Féminin;6EME B;;;ANGLAIS LV1;;DEMI-PENSIONNAIRE",
        "AUBRY Maël/6e; PERRIN Lou/6e",
        "",
    ),
    "Pronote's grades": (
        "24 élèves;Moyenne;12/09;19/09\n;;Coef. 1;Coef. 2\nAUBRY Maël;12,50;12;Abs\n"
        "PERRIN Lou;14,00;14;N.Not\nROY Ana;9,00;9;9\nLI Tom;11,50;11;12\nMoy. de la classe;13,2;13;",
        "AUBRY Maël; PERRIN Lou; ROY Ana; LI Tom",
        "title",
    ),
    "numbered classes": ("Nom;Prénom;Classe\nAUBRY;Maël;601\nPERRIN;Lou;602", "AUBRY Maël/6e; PERRIN Lou/6e", ""),
    "divisions": (
        "Nom;Prénom;Division;MEF\nAUBRY;Maël;6 B;6EME\nPERRIN;Lou;5 A;5EME",
        "AUBRY Maël/6e; PERRIN Lou/5e",
        "",
    ),
    "six ways to write 6e": (
        "Nom;Prénom;Classe\nAUBRY;Maël;6-2\nPERRIN;Lou;6e B\nROY;Ana;6°1\nLI;Tom;6ième A\nBA;Ali;Sixième B\n"
        "DO;Eva;6 EME 2",
        "AUBRY Maël/6e; PERRIN Lou/6e; ROY Ana/6e; LI Tom/6e; BA Ali/6e; DO Eva/6e",
        "",
    ),
    "an ENT's accounts": (
        "Id;Id Siecle;Type;Nom;Prénom;Login;Alias de login;Code d'activation;Fonction(s);Structure(s);Cla"
        "sse(s);Enfant(s);Parent(s)\n1a;;Élève;AUBRY;Maël;mael.aubry;;x7k2;;Ecole Ferry;CE2;;Eva ROCHE\n"
        "1b;;Enseignant;GIRAUD;Anne;anne.giraud;;;;Ecole Ferry;CE2;;\n"
        "1c;;Parent;ROCHE;Eva;eva.roche;;;;Ecole Ferry;;Maël AUBRY;\n"
        "1d;;Élève;PERRIN;Lou;lou.perrin;;k3;;Ecole Ferry;CM1;;",
        "AUBRY Maël/CE2; PERRIN Lou/CM1",
        "column row",
    ),
    "Moodle's participants": (
        "Prénom,Nom de famille,Adresse de courriel,Rôles,Groupes\n"
        "Maël,Aubry,m@example.org,Étudiant,6ème B\n"
        "Anne,Giraud,a@example.org,Enseignant non éditeur,6ème B\n"
        "Lou,Perrin,l@example.org,Étudiant,6ème B",
        "Maël Aubry/6e; Lou Perrin/6e",
        "row",
    ),
    "a meeting's attendance": (
        "Nom complet;Rôle;E-mail\nAnne Giraud;Organisateur;a@example.org\n"
        "Maël Aubry;Participant;m@example.org\nLou Perrin;Participant;l@example.org",
        "Maël Aubry; Lou Perrin",
        "row",
    ),
    "a form filled in by parents": (
        "Horodateur,Nom de l'enfant,Prénom de l'enfant,En quelle classe est votre enfant ?,Votre nom\n"
        "07/01/2027 14:05:09,Aubry,Maël,CE 2,Roche\n07/01/2027 14:05:09,Perrin,Lou,Cours moyen 1,Vidal",
        "Aubry Maël/CE2; Perrin Lou/CM1",
        "column",
    ),
    "years in many spellings": (
        "Prénom;Niveau\nMaël;CE 2\nLou;Cours élémentaire 2\nAna;C.M.1\nTom;cours moyen 2e année\n"
        "Ali;Cours préparatoire\nEva;ce-1\nUgo;Cours moyen première année\nIris;6ème B",
        "Maël/CE2; Lou/CE2; Ana/CM1; Tom/CM2; Ali/CP; Eva/CE1; Ugo/CM1; Iris/6e",
        "",
    ),
    "years with no header": (
        "Maël;CE 2\nLou;Cours élémentaire 2\nAna;C.M.1\nTom;Cours moyen 2",
        "Maël/CE2; Lou/CE2; Ana/CM1; Tom/CM2",
        "",
    ),
    "years beside names": (
        "Maël CE2\nLou (CM1)\nAna - CM1\nTom, CE 2\nAli Ba : CM1\nCE2 Eva\nIris 6ème B",
        "Maël/CE2; Lou/CM1; Ana/CM1; Tom/CE2; Ali Ba/CM1; Eva/CE2; Iris/6e",
        "",
    ),
    "years after full names": ("AUBRY Maël CE2\nPERRIN Lou CM1", "AUBRY Maël/CE2; PERRIN Lou/CM1", ""),
    "years before names": ("CE2 - Maël\nCE2 - Lou\nCM1 - Ana", "Maël/CE2; Lou/CE2; Ana/CM1", ""),
    "years in full as titles": (
        "Cours élémentaire 2\nMaël\nLou\n\nCours moyen 1\nAna\nTom",
        "Maël/CE2; Lou/CE2; Ana/CM1; Tom/CM1",
        "title",
    ),
    "decorated titles": (
        "Les CE2\nMaël\nLou\nLes CM1 :\nAna\n--- CM2 ---\nTom\n# 6ème B\nAli\nNiveau CP\nEva\nGroupe CE1\nUgo",
        "Maël/CE2; Lou/CE2; Ana/CM1; Tom/CM2; Ali/6e; Eva/CP; Ugo/CE1",
        "title",
    ),
    "infants and a special class": (
        "GS\nMaël\nCP\nLou\nGrande section\nAna\nULIS\nTom",
        "Maël/GS; Lou/CP; Ana/GS; Tom/ULIS",
        "title",
    ),
    "a title of two years": ("CE2\nMaël\nCM1-CM2\nLou", "Maël/CE2; Lou", "title year"),
    "a year that the title does not give": ("Classe de CE2\nPrénom;Niveau\nMaël;CE2\nLou;GS", "Maël/CE2; Lou/GS", ""),
    "merged years": (
        "Niveau;Nom;Prénom\nCE2;AUBRY;Maël\n;PERRIN;Lou\nCM1;ROY;Ana\n;LI;Tom",
        "AUBRY Maël/CE2; PERRIN Lou/CE2; ROY Ana/CM1; LI Tom/CM1",
        "",
    ),
    "years under the header": (
        "Nom;Prénom\nCE2;\nAUBRY;Maël\nCM1;\nPERRIN;Lou",
        "AUBRY Maël/CE2; PERRIN Lou/CM1",
        "row",
    ),
    "ticked years": ("Prénom;CE2;CM1\nMaël;x;\nLou;;x", "Maël/CE2; Lou/CM1", ""),
    "a mistyped year": ("Prénom;Niveau\nMaël;CE2\nLou;CM3\nAna;", "Maël/CE2; Lou; Ana", "year"),
    "a column for each year in full": (
        "Cours moyen 1;Cours moyen 2\nMaël;Ana\nLou;Tom\nEva;",
        "Maël/CM1; Lou/CM1; Eva/CM1; Ana/CM2; Tom/CM2",
        "layout title",
    ),
    "a year with one pupil": ("CE2 : Maël, Lou\nCM1 : Ana", "Maël/CE2; Lou/CE2; Ana/CM1", "layout title"),
    "a register copied with its years": (
        "AUBRY Maël 22/01/2017 M CE2\nPERRIN Lou 09/11/2016 F CM1",
        "AUBRY Maël/CE2; PERRIN Lou/CM1",
        "",
    ),
    "a term is no year": ("Liste du 3e trimestre\nZoé\nMalo", "Zoé; Malo", "title"),
    "a number and an initial are no year": (
        "1 Zoé\n2 Malo\n3 E. Roy\n4 Emma\n5 Eva\n6 Ana",
        "Zoé; Malo; E. Roy; Emma; Eva; Ana",
        "",
    ),
    "two first names a line": ("Zoé, Malo\nLéo, Inès\nTom, Jade", "Zoé Malo; Léo Inès; Tom Jade", "layout"),
    "a surname in capitals and a comma": ("DUPONT, Zoé\nMARTIN, Malo", "DUPONT Zoé; MARTIN Malo", ""),
    "two full names a line": (
        "Zoé Dupont, Malo Martin\nLéo Roy, Inès Li",
        "Zoé Dupont; Malo Martin; Léo Roy; Inès Li",
        "layout",
    ),
    "columns made of spaces": (
        "DUPONT Zoé      MARTIN Malo\nROY Léo       LI Inès",
        "DUPONT Zoé; MARTIN Malo; ROY Léo; LI Inès",
        "layout",
    ),
    "two full names with nothing between": (
        "DUPONT Zoé MARTIN Malo\nROY Léo",
        "DUPONT Zoé MARTIN Malo; ROY Léo",
        "name",
    ),
    "pairs of pupils": (
        "Zoé et Malo\nLéo & Inès\nTom / Jade\nAna + Ali",
        "Zoé et Malo; Léo & Inès; Tom / Jade; Ana + Ali",
        "name",
    ),
    "names parted by spaces": ("Zoé Malo Léo Inès Tom Jade", "Zoé Malo Léo Inès Tom Jade", "name"),
    "the teacher first": ("M. Leroy\nZoé\nMalo", "Zoé; Malo", "title"),
    "adults last": (
        "Zoé\nMalo\nMr Leroy\nMlle Roy\nMaître Paul\nAESH Sophie\nAnne Giraud (enseignante)\nMs Hill\nM Leroy",
        "Zoé; Malo; Maître Paul",
        "name title",
    ),
    "the teacher under the header": ("Nom;Prénom\nM. LEROY;Paul\nDUPONT;Zoé", "DUPONT Zoé", "row"),
    "initials": ("M. Leroy\nZ. Dupont\nL. Martin", "M. Leroy; Z. Dupont; L. Martin", ""),
    "pupils with a civility": ("Civilité;Nom;Prénom\nM.;AUBRY;Maël\nMme;PERRIN;Lou", "AUBRY Maël; PERRIN Lou", ""),
    "a German header": ("Nachname;Vorname\nMüller;Jonas\nWeber;Lena", "Müller Jonas; Weber Lena", ""),
    "a lone German heading": ("Schüler\nJonas\nLena", "Jonas; Lena", ""),
    "a Spanish header": ("Apellidos,Nombre\nGarcía,Pablo\nRuiz,Ana", "García Pablo; Ruiz Ana", ""),
    "a header in any language": (
        "Sukunimi;Etunimi\nVIRTANEN;Aino\nKORHONEN;Eino\nNIEMI;Leo",
        "VIRTANEN Aino; KORHONEN Eino; NIEMI Leo",
        "column title",
    ),
    "a title set apart": ("Les Hirondelles\n\nZoé\nMalo\nLéo\nAna", "Les Hirondelles; Zoé; Malo; Léo; Ana", "name"),
    "a title and a reminder": (
        "Sortie piscine\nDUPONT Zoé\nMARTIN Malo\nROY Léo\nLI Ana\nPenser aux bonnets de bain",
        "Sortie piscine; DUPONT Zoé; MARTIN Malo; ROY Léo; LI Ana; Penser aux bonnets de bain",
        "name",
    ),
    "a pupil who left": (
        "Nom;Prénom;Date de sortie\nAUBRY;Maël;\nPERRIN;Lou;12/10/2026",
        "AUBRY Maël; PERRIN Lou",
        "row",
    ),
    "only separators": (" \n;;\n", "", "empty"),
    "ordinary first names": (
        "Zoé\nMalo\nLéo B.\nLéo M.\nJean-Paul\nInès\nAna\nTom\nMia",
        "Zoé; Malo; Léo B.; Léo M.; Jean-Paul; Inès; Ana; Tom; Mia",
        "",
    ),
    "ordinary long names": (
        "DUPONT Zoé\nDE LA FONTAINE Marie Lou\nN'DIAYE Ali\nLE GALL Maël\nvan der BERG Tom\nLI Ana",
        "DUPONT Zoé; DE LA FONTAINE Marie Lou; N'DIAYE Ali; LE GALL Maël; van der BERG Tom; LI Ana",
        "",
    ),
}

FORMS = {
    "SurveyMonkey's two rows": (
        "Respondent ID,Collector ID,Start Date,End Date,IP Address,Email Address,First Name,Last Name,Cus"
        "tom Data 1,What is your name?,Make 24,,\n"
        ",,,,,,,,,Open-Ended Response,Answer 1,Answer 2,Answer 3\n"
        "118,43,07/01/2027 14:05:09,07/01/2027 14:05:09,192.0.2.1,,,,,Maël,(6-3)x8,3x4x2,\n"
        "119,43,07/01/2027 14:05:09,07/01/2027 14:05:09,192.0.2.2,,,,,Lou,1+2x8,,",
        "Maël 14; Lou -4",
        "",
    ),
    "“Réponse ouverte” under each question": (
        "Prénom,Trouve 24\nRéponse ouverte,Réponse ouverte\nMaël,(6-3)x8\nLou,1+2x8",
        "Maël 12; Lou -4",
        "",
    ),
    "Qualtrics' three rows": (
        "StartDate,Q1,Q2\nStart Date,Ton prénom,Trouve 24\n"
        '"{""ImportId"":""startDate""}","{""ImportId"":""QID1_TEXT""}","{""ImportId"":""QID2_TEXT""}"\n'
        "07/01/2027 14:05:09,Maël,(6-3)x8\n07/01/2027 14:05:09,Lou,1+2x8",
        "Maël 12; Lou -4",
        "row",
    ),
    "Framaforms": (
        "Calcul du lundi\nDétails de la soumission\n"
        "Séquentiel;SID;Heure;Brouillon;Adresse IP;UID;Nom d'utilisateur;Prénom;Ton calcul\n"
        "1;88;07/01/2027 - 14:05;0;192.0.2.1;0;;Maël;(6-3)x8\n"
        "2;89;07/01/2027 - 14:06;0;192.0.2.1;0;;Lou;1+2x8",
        "Maël 12; Lou -4",
        "column",
    ),
    "Microsoft Forms": (
        "ID;Heure de début;Heure de fin;Adresse de messagerie;Nom;Total points;Quiz feedback;Ta classe;Po"
        "ints - Ta classe;Feedback - Ta classe;Fais 24;Points - Fais 24;Feedback - Fais 24\n"
        "1;07/01/2027 14:05:09;07/01/2027 14:05:09;m@example.org;Maël AUBRY;1;;6ème B;;;(6-3)x8;1;\n"
        "2;07/01/2027 14:05:09;07/01/2027 14:05:09;l@example.org;Lou PERRIN;0;;Sixième A;;;1+2x8;0;",
        "Maël AUBRY/6e 12; Lou PERRIN/6e -4",
        "",
    ),
    "a form sent twice, with the year spelt otherwise": (
        "Horodateur,Score,Nom et prénom,Niveau,Calcul\n07/01/2027 14:05:09,1 / 2,Aubry Maël,CE2,(6-3)x8\n"
        "07/01/2027 14:05:09,0 / 2,Perrin Lou,CM1,1+2x8\n07/01/2027 14:05:09,1 / 2,Aubry Maël,CE 2,3x4x2",
        "Aubry Maël/CE2 14; Perrin Lou/CM1 -4",
        "same-name",
    ),
    "the teacher's own answer": ("Prénom;Calcul\nM. Leroy;3x4x2\nMaël;(6-3)x8\nLou;1+2x8", "Maël 12; Lou -4", "row"),
    "a German header": (
        "Vorname;Nachname;Antwort\nJonas;Müller;(6-3)x8\nLena;Weber;1+2x8",
        "Jonas Müller 12; Lena Weber -4",
        "",
    ),
    "years beside names": ("Maël (CE2) : (6-3)x8\nLou CM1 : 1+2x8", "Maël/CE2 12; Lou/CM1 -4", ""),
    "years as titles": ("CE2\nMaël : (6-3)x8\nCours moyen 1\nLou : 1+2x8", "Maël/CE2 12; Lou/CM1 -4", "title"),
    "no answer at all": ("Prénom;Calcul\nMaël;\nLou;", "Maël 0; Lou 0", "empty"),
}
"""Each pupil's total follows the name."""
