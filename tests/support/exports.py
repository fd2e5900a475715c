"""Class lists and answers, laid out as schools' tools and online forms export them. Every pupil is invented.

A table is given as CSV text, with its separator.
"""

A, B, C, WRONG = "(6-3)x8", "3x4x2", "6x4+0", "1+2x8"
TWO = ["AUBRY Maël", "PERRIN Lou"]
FIRSTS = ["Maël", "Lou"]

LISTS = {
    "a profile column": (
        ";",
        "Civilité;Nom;Prénom;Profil;Login\n;AUBRY;Maël;Élève;m1\n;PERRIN;Lou;Élève;l2\nMme;GIRAUD;Anne;Enseignant;a3",
        TWO,
    ),
    "a profile column and no header": (";", "AUBRY;Maël;Élève\nPERRIN;Lou;Élève", TWO),
    "two years, each under its header": (
        ";",
        "Élèves CP\nNom;Prénom\nAUBRY;Maël\nÉlèves CE1\nPrénom;Nom\nLou;PERRIN",
        TWO,
    ),
    "several first names": (
        ";",
        "Identifiant unique*;Premier prénom*;Deuxième prénom;Nom de famille*;Nom d’usage;Date de naissance*;Division*\n"
        "100000000BC;Maël;Paul;AUBRY;;14/02/2015;5B\n100000001BC;Lou;;AUBRY;;14/02/2015;5B",
        ["Maël AUBRY", "Lou AUBRY"],
    ),
    "a line break in a cell": (
        ";",
        'Nom;Prénom;Adresse\nAUBRY;Maël;"Escalier 2\n3 quai Sud"\nPERRIN;Lou;Le Bourg',
        TWO,
    ),
    "a gradebook": (
        ",",
        "Last Name,First Name,Email Address,Quiz 3\nDate,,,3-Oct-2026\nPoints,,,10\nClass average,,,8\n"
        "Aubry,Mark,m@example.org,7\nPage,Lou,l@example.org,9",
        ["Aubry Mark", "Page Lou"],
    ),
    "a usual name": (
        ";",
        "Nom élève;Nom d'usage élève;Prénom élève;Date naissance\nROCHE;AUBRY;Maël;02/02/2017\nPERRIN;;Lou;03/05/2017",
        TWO,
    ),
    "a register with no header": (
        "\t",
        "CE2 de Mme Giraud\n1\tAUBRY\tMaël\t22/01/2017\tG\n2\tPERRIN\tLou\t09/11/2017\tF",
        TWO,
    ),
    "a register copied from a PDF": (";", "1 AUBRY Maël 22/01/2017 G\n2 PERRIN Lou 09/11/2017 F", TWO),
    "names that run on": (";", "Maël, Lou, Sami,\nIris, Ugo, Anna", [*FIRSTS, "Sami", "Iris", "Ugo", "Anna"]),
    "parents beside pupils": (
        ";",
        "Nom responsable;Prénom responsable;Courriel;Nom de famille enfant;Prénom enfant;Classes enfants\n"
        "ROCHE;Eva;e@example.org;AUBRY;Maël;CM1\nPERRIN;Luc;l@example.org;PERRIN;Lou;CM1",
        TWO,
    ),
    "a full name beside its parts": (
        ";",
        "Élève;Nom;Prénom;Né(e) le;Sexe;Régime\nAUBRY Maël;AUBRY;Maël;22/01/2017;Masculin;EXTERNE LIBRE\n"
        "PERRIN Lou;PERRIN;Lou;09/11/2017;Féminin;DEMI-PENSIONNAIRE",
        TWO,
    ),
    "titles and a footer": (
        ";",
        "École des Tilleuls\nNom :;Mme Giraud\nAnnée scolaire;2026-2027\n\nN°;NOM;Prénom;Niveau\n1;AUBRY;Maël;CE2\n"
        "2;PERRIN;Lou;CM1\n\n;Effectif : 2\nÉdité le 01/09/2026",
        TWO,
    ),
    "a footer under one column": (";", "Liste des élèves\nAUBRY Maël\nPERRIN Lou\n2 élèves", TWO),
    "a machine's headings": (
        ",",
        "username,firstname,lastname,email,cohort1\nmaubry,Maël,AUBRY,m@example.org,c1\nlperrin,Lou,PERRIN,l@example.org,c1",
        ["Maël AUBRY", "Lou PERRIN"],
    ),
    "a database's headings": (";", "ELE_ID;ELE_NOM;ELE_PRENOM;ELE_PRENOM2\n71;AUBRY;Maël;Paul\n72;PERRIN;Lou;", TWO),
    "unknown headings": (";", "Apellido;Nombre;Nacimiento\nAUBRY;Maël;22/01/2017\nPERRIN;Lou;09/11/2017", TWO),
    "lists side by side": (";", "CE2;;;CM1\nNom;Prénom;;Nom;Prénom\nAUBRY;Maël;;PERRIN;Lou", TWO),
    "a column for each year": (";", "CE2;CM1\nMaël;Sami\nLou;", [*FIRSTS, "Sami"]),
    "a header over two rows": (
        ";",
        "Élève;;Responsable;\nNom;Prénom;Nom;Prénom\nAUBRY;Maël;ROCHE;Eva\nPERRIN;Lou;VIDAL;Luc",
        TWO,
    ),
    "parents first, over two rows": (
        ";",
        "Responsable;;Élève;\nNom;Prénom;Nom;Prénom\nROCHE;Eva;AUBRY;Maël\nVIDAL;Luc;PERRIN;Lou",
        TWO,
    ),
    "groups": (";", "Groupe 1\nMaël\nGroupe 2\nLou", FIRSTS),
    "namesakes": (";", "Prénom\nLou\nMaël\nLou", ["Lou", "Maël", "Lou"]),
    "surnames that are words": (
        ";",
        "Nom;Prénom\nMAÎTRE;Lou\nPOINT;Min\nNOMBRET;Max",
        ["MAÎTRE Lou", "POINT Min", "NOMBRET Max"],
    ),
    "a letterhead": (";", "École des Tilleuls\n4 rue du Moulin\n35000 Rennes\n1. AUBRY Maël\n2. PERRIN Lou", TWO),
    "a column for each group": (";", "Garçons;Filles\nMaël;Lou\n;Inès", [*FIRSTS, "Inès"]),
    "a sentence for each year": (
        ";",
        "CE2 : Maël, Lou.\nCM1 : Ana, Léo B. et Inès.",
        [*FIRSTS, "Ana", "Léo B.", "Inès"],
    ),
    "titles that start with a year": (";", "CE2 (2 élèves)\nMaël\nLou\nCM1 de Mme Giraud\nAna", [*FIRSTS, "Ana"]),
    "an e-mail's recipients": (";", "AUBRY Maël <m@example.org>; PERRIN Lou <l@example.org>", TWO),
    "a gradebook's maximum points": (
        ",",
        'Student,ID,Section,Quiz\nPoints Possible,,,20\n"AUBRY, Maël",1,Math,12\n"PERRIN, Lou",2,Math,15',
        TWO,
    ),
    "a roll call": (";", "N°;Élève;L;M\n1;AUBRY Maël;x;\n2;PERRIN Lou;;abs\n3;;;\n;Présents;2;1\n;Absents;0;1", TWO),
    "a first pupil with no year": (";", "AUBRY;Maël;ULIS\nPERRIN;Lou;CM1", TWO),
    "years as a title over a header": (";", "CE2;CM1\nNom;Prénom\nAUBRY;Maël\nPERRIN;Lou", TWO),
    "two first names on one line": (";", "Maël\nLou, Inès\nAna", [*FIRSTS, "Inès", "Ana"]),
    "surnames like a street": (";", "RUE Marie Lou\nPLACE Tom\nAUBRY Maël", ["RUE Marie Lou", "PLACE Tom", TWO[0]]),
}

BOTH = [("Maël", 12), ("Lou", -4)]
SHARED = [("Maël", 5), ("Lou", 5)]
FULL = [("Aubry Maël", 12), ("Perrin Lou", -4)]
AT = "07/01/2027 14:05:09"

ANSWERS = {
    "a grade out of 5": (";", f"Prénom;Calcul;Soin\nMaël;{A};5/5\nLou;{B};2/5", SHARED),
    "a grade that is a right answer by chance": (";", f"Prénom;Calcul;Soin\nMaël;{A};24/1\nLou;{B};2/5", SHARED),
    "a score and feedback after the question": (
        ",",
        "Timestamp,Total score,Name,Name [Score],Make 24,Make 24 [Score],Make 24 [Feedback]\n"
        f"{AT},1.00 / 1,Maël,-- / 0,{A},1.00 / 1,\n{AT},0.00 / 1,Lou,-- / 0,{WRONG},0.00 / 1,(1+2)x8",
        BOTH,
    ),
    "a score and feedback before the question": (
        ",",
        f"Name,Answer 1,Points - Answer 1,Feedback - Answer 1\nMaël,{A},1,\nLou,{WRONG},0,(1+2)x8",
        BOTH,
    ),
    "the question and the key beside the answer": (
        ";",
        "Nom de famille;Prénom;État;Temps utilisé;Note/10,00;Question 1;Réponse 1;Bonne réponse 1\n"
        f"Aubry;Maël;Terminé;1 min 4 s;10,00;Trouve 24. Pour 17 : 1+2x8;{A};{C}\n"
        f"Perrin;Lou;Terminé;50 s;0,00;Trouve 24. Pour 17 : 1+2x8;{WRONG};{C}\nMoyenne globale;;;;5,00;;;",
        FULL,
    ),
    "questions as headings": (
        ",",
        f"Horodateur,Où habites-tu ?,Tu t'appelles comment ?,Ton idée\n{AT},Brest,Maël,{A}\n{AT},Brest,Lou,{WRONG}",
        BOTH,
    ),
    "unknown questions": (",", f"Quand,Où ?,C'est à toi ?,Vas-y\n{AT},Brest,Maël,{A}\n{AT},Brest,Lou,{WRONG}", BOTH),
    "the first name asked of siblings": (
        ",",
        f"Horodateur,Nom,Écris ton prénom,Ton calcul\n{AT},Aubry,Maël,{A}\n{AT},Aubry,Lou,{WRONG}",
        [("Aubry Maël", 12), ("Aubry Lou", -4)],
    ),
    "an anonymous form": (
        ",",
        f"ID,Start time,Email,Name,Your name please,Your answer\n1,7/1/27 14:05:09,anonymous,,Maël,{A}\n"
        f"2,7/1/27 14:06:00,anonymous,,Lou,{WRONG}",
        BOTH,
    ),
    "a tablet signed in as the teacher": (
        ";",
        f"ID;Adresse de messagerie;Nom;Ton prénom;Calcul\n1;g@example.org;Anne Giraud;Maël;{A}\n"
        f"2;g@example.org;Anne Giraud;Lou;{WRONG}",
        BOTH,
    ),
    "a time zone": (
        ",",
        "Horodateur,Prénom ?,Comment obtenir 24 ?\n"
        f"2027/01/07 2:05:09 PM UTC+1,Maël,{A}\n2027/01/07 2:06:00 PM UTC+1,Lou,{B}",
        SHARED,
    ),
    "a question about the grid": (",", f'Prénom,"Sur la grille du jour, que vois-tu ?"\nMaël,{A}\nLou,{B}', SHARED),
    "an example in the heading": (";", f"Prénom;Ton calcul (ex. : 1+2x8)\nMaël;{A}\nLou;{B}", SHARED),
    "only an address": (
        ",",
        f"Horodateur,Adresse e-mail,Réponse\n{AT},mael@example.org,{A}\n{AT},lou@example.org,{WRONG}",
        [("mael@example.org", 12), ("lou@example.org", -4)],
    ),
    "a survey's own columns": (
        ";",
        "ID de la réponse;Date de soumission;Dernière page;Langue de départ;Adresse IP;Prénom;Calcul;"
        "As-tu aimé ce calcul ?;Combien de solutions as-tu vues ?\n"
        f"1;{AT};1;fr;192.0.2.1;Maël;{A};Oui;3\n2;{AT};1;fr;192.0.2.2;Lou;{WRONG};Bof;1",
        BOTH,
    ),
    "a date, a class and a telephone": (
        ";",
        f"Prénom;Jour;Gr.;Contact;Calcul\nMaël;7/1/27;6-2;06-00-00-00-01;{A}\nLou;7/1/27;6-3;06-00-00-00-02;{WRONG}",
        BOTH,
    ),
    "the key as a row": (";", f"Élève;Réponse\nRéponse attendue;{A}\nMaël;{A}\nLou;{WRONG}\nCorrigé;{C}", BOTH),
    "the teacher's opinion": (";", f"Élève;Réponse;Avis du maître\nMaël;{A};bien\nLou;{WRONG};(1+2)x8", BOTH),
    "nicknames": (",", f"Pseudo,Q1\nxX_mael_Xx,{A}\nlou3x4,{WRONG}", [("xX_mael_Xx", 12), ("lou3x4", -4)]),
    "the key as a column": (";", f"Élève;Solution;Réponse\nMaël;{C};{A}\nLou;{C};{WRONG}", BOTH),
    "an example above the header": (";", f"Exemple;{WRONG}\nÉlève;Réponse\nMaël;{A}\nLou;{WRONG}", BOTH),
    "slashes and dashes": (
        ";",
        f"Élève;Réponse\nMaël;1+2=3 / 3x8=24\nLou;1+2=3 - 3x8=24\nSami;{B}=24 / {A}=24\nIris;{B} - {WRONG}",
        [("Maël", 2), ("Lou", 2), ("Sami", 14), ("Iris", -2)],
    ),
    "commas with no space": (";", f"Élève;Réponses\nMaël;{C}=24,{B}=24,{A}=24\nLou;{A}", [("Maël", 16), ("Lou", 2)]),
    "namesakes with their addresses": (
        ";",
        f"Courriel;Prénom;Calcul\nlou.a@example.org;Lou;{A}\nlou.p@example.org;Lou;{WRONG}",
        [("Lou", 12), ("Lou", -4)],
    ),
    "a header over two rows": (";", f"Élève;;Calculs;\nNom;Prénom;1;2\nAubry;Maël;;{A}\nPerrin;Lou;{WRONG};", FULL),
    "numbers under the header": (";", f"Nom;Prénom;Calculs;\n;;1;2\nAubry;Maël;;{A}\nPerrin;Lou;{WRONG};", FULL),
    "groups under their headers": (";", f"CE2\nPrénom;Calcul\nMaël;{A}\nCM1\nRéponse;Prénom\n{WRONG};Lou", BOTH),
    "a column for each pupil, with labels": (";", f"Élève;Maël;Lou\nRéponse 1;{A};{WRONG}\nRéponse 2;;", BOTH),
    "a register with no header": (";", f"1;Aubry;Maël;G;{A}\n2;Perrin;Lou;F;{WRONG}", FULL),
    "pupils whose names are headings too": (
        ";",
        f";Inès;Mark\nRéponse 1;{A};{WRONG}\nNote;4/5;1/5",
        [("Inès", 12), ("Mark", -4)],
    ),
    "tables side by side": (";", f"Prénom;Calcul;;Prénom;Calcul\nMaël;{A};;Lou;{WRONG}", BOTH),
    "a column of absences": (";", f"Prénom;Absent;Calcul\nMaël;;{A}\nLou;;{WRONG}\nAna;x;", [*BOTH, ("Ana", None)]),
    "a column of presences": (
        ";",
        f"Prénom;Présent(e) ?;Calcul\nMaël;oui;{A}\nLou;oui;{WRONG}\nAna;non;\nBob;oui;",
        [*BOTH, ("Ana", None), ("Bob", 0)],
    ),
    "absences in words": (
        ";",
        f"Prénom;Calcul\nMaël;{A}\nLou;{WRONG}\nAna (absente);\nBob;ABS ce matin",
        [*BOTH, ("Ana", None), ("Bob", None)],
    ),
    "a space between answers": (
        ";",
        f"Prénom;Calcul\nMaël;{B}=24 {C}=24\nLou;6-3=3 3x8=24",
        [("Maël", 14), ("Lou", 2)],
    ),
    "words between steps": (";", "Prénom;Calcul\nMaël;6-3=3 et après 3x8=24\nLou;4x2=8 donc 8x3=24", SHARED),
    "a title with a comma": (";", f"Calcul du lundi, cible 24\n1. Maël : {A}\n2. Lou : {WRONG}", BOTH),
    "a trial and a key": (";", f"Prénom;Calcul\ntest;{B}\nMaël;{A}\nLou;{WRONG}\nSolutions possibles;{C}", BOTH),
    "a chat": (";", f"[07/01/2027 14:05] Maël : {A}\n14:06:10 Lou : {WRONG}", BOTH),
    "typed freely": (";", f"Maël : {A} ; {B}\nLou : {WRONG}", [("Maël", 14), ("Lou", -4)]),
}
