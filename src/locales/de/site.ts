import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../site/messages.js';

export const author: Translation<typeof en.author> = {
  'nav.name': 'Website',
  'nav.play': 'Spielen',
  'nav.build': 'In Kurs oder Website einbauen',
  'nav.results': 'Ergebnisse der Klasse',
  'nav.language': 'Sprache',
  'nav.noLanguage':
    'Diese Sprache konnte nicht geladen werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.',
  'footer.free':
    'Frei unter der MIT-Lizenz. Keine Konten, keine Cookies, kein Tracking: Alles geschieht in Ihrem Browser.',
  'footer.reference': 'Referenz für die Entwicklung',

  'gallery.heading': 'Kleine Spiele für jede Seite',
  'gallery.lede':
    'Spielen Sie hier. Bauen Sie jedes davon in Ihren Kurs, Ihr Blog oder Ihre Website ein, ohne zu programmieren.',
  'gallery.contents': 'Zu einem Spiel springen',
  'gallery.forClass': 'Für die Klasse',
  'gallery.editions': 'Spielarten: {game}',
  'gallery.inClass': 'Im Unterricht.',
  'gallery.add': '{game} in Kurs oder Website einbauen',
  'gallery.presets': 'Fertig für Ihre Klasse',
  'gallery.aboutPresets': 'Wählen Sie eine Übung zum Teilen, als Hausaufgabe oder zum Ausdrucken.',
  'gallery.lessons': 'Ganze Lektionen',
  'gallery.aboutLesson':
    'Reihen Sie Spiele mit eigenen Anweisungen aneinander. Die Kinder können unterbrechen und weitermachen, und Sie erhalten eine einzige Bewertung.',
  'gallery.editLesson': 'Diese Lektion anpassen',

  'oneFile.name': 'Der Baukasten zum Mitnehmen',
  'oneFile.about':
    'Eine Datei zum Aufheben oder Weitergeben. Ohne Internet erstellt sie Spieldateien, SCORM-Pakete und Arbeitsblätter und liest Ergebnisse.',
  'oneFile.download': 'Baukasten herunterladen',

  'build.heading': 'Ein Spiel für Ihren Kurs oder Ihre Website',
  'build.lede':
    'Drei Schritte, ohne Code und ohne Konto. Ein Lesezeichen auf diese Seite bewahrt Ihre Auswahl.',
  'build.badAddress':
    'Dieser Link ließ sich nicht lesen: Vielleicht wurde er abgeschnitten. Bitten Sie noch einmal darum, oder beginnen Sie hier.',
  'build.choose': 'Spiel wählen',
  'build.setUp': 'Einstellen, wenn Sie möchten',
  'build.setUpLesson': 'Lektion zusammenstellen',
  'build.try': 'Ausprobieren',
  'build.where': 'Wohin soll es?',
  'build.checking': 'Wird geprüft…',
  'build.noPreview': 'Die Vorschau erscheint, sobald alles stimmt.',
  'build.correctFirst': 'Eine Angabe muss noch korrigiert werden.',
  'build.showMe': 'Zeigen',

  'preset.heading': 'Mit einer fertigen Übung beginnen',
  'preset.ages': '{from} bis {to} Jahre',
  'preset.aim': 'Ziel.',
  'preset.discuss': 'Für das Gespräch danach',
  'preset.label': 'Fertige Übung',
  'preset.own': 'Meine eigenen Optionen',
  'preset.earlier': 'Meine Optionen von vorher',

  'field.range': 'Von {min} bis {max}.',
  'field.example': 'Zum Beispiel:',
  'field.unset': 'Offen',
  'field.unsetMeans': 'Offen ({value})',
  'field.named': '„{label}“',
  'field.refused': '„{value}“ geht hier nicht. Möglich: {allowed}.',
  'field.withValue': '„{label}“ ({value})',
  'form.more': 'Weitere Optionen',
  'without.name': 'Schaltflächen weglassen',
  'form.neverVaries':
    'Mit diesen Optionen ist jedes Spiel gleich, egal mit welchem Wort oder Datum.',
  'form.sharedBrowser':
    'Der Fortschritt wird im Browser gespeichert. Wer sich einen Browser teilt, findet also das Spiel der anderen vor. Wählen Sie für gemeinsam genutzte Computer beim Link oder bei der Datei „Fragen, wer spielt“, oder lassen Sie diesen Namen leer.',
  'seed.label': 'Gleiches Spiel für alle (Startwert)',
  'seed.advice':
    'Ohne Startwert bekommen alle verschiedene Fragen. Wer sehen will, welche der Klasse am schwersten fielen, füllt vor dem Verteilen „Gleiches Spiel für alle“ aus.',
  'seed.help':
    'Geben Sie ein Wort ein, und alle bekommen dieselben Spiele. „daily“ wechselt mit dem Datum.',
  'title.label': 'Titel',
  'title.help': 'Der Name der Aktivität, der Datei oder des Arbeitsblatts.',
  'lang.label': 'Sprache',
  'lang.help':
    'Ohne Angabe folgt ein HTML-Schnipsel oder Shortcode der umgebenden Seite. Link, Rahmen, Datei und Arbeitsblatt sind in der Sprache, die Sie gerade lesen.',
  'theme.label': 'Hell oder dunkel',
  'theme.help':
    'Ohne Angabe folgt ein HTML-Schnipsel oder Shortcode der umgebenden Seite. Link, Rahmen und Datei folgen meist dem Gerät, auf dem gespielt wird.',
  'pass-mark.label': 'Bestehensgrenze in Prozent',
  'pass-mark.help': 'Leer lassen für Punkte ohne Bestehen oder Durchfallen.',
  'mark.use': '{meant} übernehmen',

  'column.name': 'Eine tägliche oder wöchentliche Rubrik',
  'column.label': 'Zur Rubrik machen',
  'column.help':
    'Einmal einfügen genügt. Ihr Publikum bekommt jeden Tag oder jede Woche ein neues Spiel und ein Archiv der früheren.',
  'column.withList': {
    one: 'Ihre Liste hat nur einen Eintrag, der deshalb jedes Mal wiederkommt. Ergänzen Sie weitere.',
    other: 'Die {count} Einträge Ihrer Liste kommen der Reihe nach, danach geht es von vorn los.',
  },
  'column.withoutList': 'Jedes Spiel wird für Sie erzeugt. Für eigene füllen Sie „{label}“ aus.',
  'storage-key.label': 'Fortschritt speichern unter dem Namen',
  'storage-key.help':
    'Ein beliebiges Wort. Darunter bleiben Spiele, Serie und Bestzeiten erhalten.',
  'date.label': 'An einem bestimmten Datum öffnen',
  'date.help':
    'Für einen Link zum Spiel eines Tages. Bleibt das Feld leer, öffnet sich immer das aktuelle.',

  'deals.paste': 'Hier eines einfügen oder eine ganze Liste',
  'deals.fromFile': 'Aus {file}',
  'deals.longText': 'Der Text ist zu lang, um ihn hier zu zeigen',
  'deals.open': 'Datei öffnen',
  'deals.clear': 'Leeren',
  'deals.reading': 'Wird gelesen…',
  'deals.tally': 'Gefunden: {found}. Ausgewählt: {chosen}.',
  'deals.inTurn': 'Jedes neue Spiel nimmt das nächste.',
  'deals.most': 'Mehr lassen sich nicht auswählen.',
  'deals.noneChosen': 'Solange nichts ausgewählt ist, entstehen die Spiele zufällig.',
  'deals.list': 'Auswahl',
  'deals.number': 'Nr. {number}',
  'deals.earlier': 'Vorige',
  'deals.later': 'Nächste',
  'deals.chooseAll': 'Alle auswählen',
  'deals.chooseFirst': 'Die ersten {count} auswählen',
  'deals.chooseNone': 'Keine auswählen',
  'deals.chooseAgain': 'Wie vorher auswählen',
  'deals.oneIsBad':
    'Nr. {number} ist nicht spielbar. Korrigieren Sie den Eintrag, oder entfernen Sie den Haken. {cause}',
  'deals.overrides': 'Das bestimmt Ihre eigene Liste.',

  'lesson.name': 'Eine Lektion',
  'lesson.hint': 'Mehrere Spiele, eine Bewertung',
  'lesson.more': 'Optionen für die ganze Lektion',
  'lesson.save': 'Als Datei speichern',
  'lesson.open': 'Lektionsdatei öffnen',
  'lesson.opened': '{file} ist geöffnet.',
  'lesson.goBack': 'Zurück zur vorigen Lektion',
  'lesson.notSaved':
    'Korrigieren Sie zuerst die Lektion, damit sich die Datei wieder öffnen lässt.',
  'lesson.ready': 'Mit einer fertigen Lektion beginnen',
  'lesson.empty': 'Eine leere Lektion',
  'lesson.others': 'Ihre anderen Lektionen',
  'lesson.othersHelp':
    'Dieser Browser behält Ihre letzten {max}, und ihre Ergebnisse lassen sich hier auswerten. Was sicher bleiben soll, speichern Sie als Datei.',
  'lesson.forget': 'Vergessen',
  'lesson.restore': 'Doch behalten',
  'lesson.copy': 'Daraus eine neue Lektion machen',
  'lesson.copied':
    'Dies ist jetzt eine neue Lektion. Die erste steht unter „Ihre anderen Lektionen“.',
  'revision.question':
    'Sie haben eine Lektion geändert, die die Klasse vielleicht schon hat. Was möchten Sie tun?',
  'revision.correct': 'Diese Lektion korrigieren',
  'revision.correctHelp': 'In jedem unveränderten Spiel bleibt der Fortschritt erhalten.',
  'revision.new': 'Eine neue Lektion daraus machen',
  'revision.newHelp': 'Alle fangen von vorn an. Die alte Lektion bleibt, wie sie war.',
  'revision.first': 'Geben Sie zuerst an, ob dies eine Korrektur oder eine neue Lektion ist.',
  'step.name': '{number}. {name}',
  'step.add': 'Schritt hinzufügen',
  'step.textOnly': 'Nur Text',
  'step.most': 'Eine Lektion hat höchstens {max} Schritte.',
  'step.up': 'Schritt {number} nach oben',
  'step.down': 'Schritt {number} nach unten',
  'step.copy': 'Schritt {number} kopieren',
  'step.remove': 'Schritt {number} entfernen',
  'step.added': 'Als Schritt {number} hinzugefügt.',
  'step.moved': 'Das ist jetzt Schritt {number}.',
  'step.removed': 'Schritt {number} wurde entfernt: {name}.',
  'step.putBack': 'Zurückholen',
  'step.noScore': 'Dieses Spiel hat keine Punkte und zählt deshalb nicht für die Bewertung.',
  'text.label': 'Anweisungen für die Klasse',
  'weight.label': 'Gewicht in der Bewertung',
  'weight.help': 'Mit 2 zählt dieser Schritt doppelt.',
  'minimum.label': 'Mindestergebnis in Prozent',
  'minimum.help':
    'Darunter ist die Lektion nicht bestanden, auch wenn die anderen Schritte gut sind.',

  'place.link': 'Nur ein Link',
  'place.linkHint': 'Classroom, E-Mail, QR-Code',
  'place.file': 'In eine Datei',
  'place.fileHint': 'Läuft ohne Internet',
  'place.paper': 'Auf Papier',
  'place.paperHint': 'Arbeitsblätter und Lösungen',
  'place.moodle': 'Moodle',
  'place.moodleHint': 'Mit oder ohne Bewertung',
  'place.canvas': 'Canvas',
  'place.canvasHint': 'Eine Seite oder Aufgabe',
  'place.lms': 'Andere Plattform',
  'place.lmsHint': 'Jede, die SCORM kann',
  'place.wordpress': 'WordPress',
  'place.wordpressHint': 'Ein Beitrag oder eine Seite',
  'place.blog': 'Ein Markdown-Blog',
  'place.blogHint': 'Hugo, Jekyll, Astro…',
  'place.site': 'Meine Website',
  'place.siteHint': 'Ich kann ihr HTML ändern',

  'address.name': 'Wohin Links führen',
  'address.label': 'Adresse der gehosteten Website',
  'address.help':
    'Liegt anderswo eine Kopie dieser Website, können Links und Schnipsel sie verwenden.',
  'address.none':
    'Dateien, Pakete und Arbeitsblätter entstehen direkt hier. Links und Schnipsel brauchen eine Kopie dieser Website im Netz.',
  'address.local':
    'Diese Website läuft auf {host} und ist für Ihre Klasse oder Ihr Publikum nicht erreichbar. Die HTML-Datei und die Pakete brauchen kein Hosting und stehen deshalb oben.',
  'address.elsewhere': 'Links und Schnipsel laden das Spiel von {address}',
  'address.insecure': 'Eine Seite mit HTTPS zeigt kein Spiel von einer Adresse ohne HTTPS.',
  'address.needed': 'Geben Sie dafür unten die Adresse einer gehosteten Website an.',
  'address.unreachable': 'Diese Adresse ist lokal und funktioniert bei anderen nicht.',

  'card.best': 'Beste Wahl',
  'card.others': 'Andere Wege',
  'card.copy': 'Code kopieren',
  'card.once': 'Nur einmal:',
  'card.copied': 'Kopiert.',
  'card.selected': 'Der Text ist markiert: Kopieren Sie ihn mit Strg+C, ⌘C oder langem Drücken.',
  'card.making': 'Einen Moment…',
  'card.downloaded': 'Sie finden {file} in Ihren Downloads.',

  'ending.label': 'Am Ende gibt es',
  'ending.hand-in': 'Ein Ergebnis zum Abgeben',
  'ending.hand-inHelp':
    'Jedes Kind gibt seinen Namen ein, kopiert eine Zeile und schickt sie Ihnen.',
  'ending.share': 'Eine Zeile zum Teilen',
  'ending.shareHelp': 'Sie sagt, wie es lief, und verrät nichts.',
  'ending.none': 'Nichts weiter',
  'ending.results': 'Abgaben unter „Ergebnisse der Klasse“ lesen',
  'players.label': 'Fragen, wer spielt',
  'players.help':
    'Für gemeinsam genutzte Computer. Jedes Kind wählt seinen Namen und hat seinen eigenen Fortschritt. Die Namen bleiben in diesem Browser.',
  'progress.safariFrame':
    'In einem Rahmen von einer anderen Website vergisst Safari, etwa auf iPad und iPhone, den Fortschritt beim Schließen. Ein Link behält ihn länger, und ein SCORM-Paket speichert ihn im LMS.',
  'progress.safariWeek':
    'Safari, etwa auf iPad und iPhone, kann den Fortschritt nach einer Woche ohne Besuch vergessen.',
  'progress.notKept': 'Dieses Spiel passt sich nur an, wenn der Fortschritt gespeichert wird.',
  'progress.keep': 'Fortschritt speichern',

  'link.name': 'Ein Link zum Spiel',
  'link.copy': 'Link kopieren',
  'link.try': 'In neuem Tab ausprobieren',
  'link.classroom': 'In Google Classroom teilen',
  'qr.name': 'QR-Code für den Link',
  'qr.about': 'Zeigen Sie ihn an der Tafel, und die Kinder öffnen das Spiel mit der Kamera.',
  'qr.larger': 'Größer',
  'qr.smaller': 'Kleiner',
  'qr.download': 'Bild speichern',
  'qr.tooLong': 'Dieser Link ist zu lang für einen QR-Code, den ein Handy lesen könnte.',
  'frame.name': 'Ein Rahmen in einer Seite',
  'snippet.name': 'Zwei Zeilen HTML',
  'moodlePage.name': 'In einer Textseite, ohne Bewertung',
  'shortcode.name': 'Das Plugin und ein Shortcode',
  'shortcode.plugin': 'Plugin herunterladen',
  'blog.name': 'Code für einen Beitrag',
  'blog.label': 'Ihr Blog entsteht mit',
  'blog.shortcode': 'Shortcode herunterladen',

  'file.name': 'Eine Datei, die offline läuft',
  'file.first': 'Laden Sie die Datei herunter. Sie enthält alles.',
  'file.download': 'HTML-Datei herunterladen',
  'file.tooLarge': 'Diese Datei ist größer als {megabytes} MB. Mehr lässt sich nicht öffnen.',
  'file.unreadable': 'Diese Datei konnte nicht gelesen werden. Öffnen Sie sie noch einmal.',
  'file.notUnicode':
    'Dies ist kein Text in UTF-8. Speichern Sie die Datei noch einmal als „UTF-8“, und öffnen Sie sie dann.',
  'file.refused': '{file}: {cause}',
  'file.notFetched':
    '{file} konnte nicht geladen werden. Prüfen Sie die Verbindung und versuchen Sie es noch einmal.',

  'scorm.name': 'Eine Aktivität mit Bewertung',
  'scorm.first': 'Laden Sie die ZIP-Datei herunter, und entpacken Sie sie nicht.',
  'scorm.download': 'SCORM-Paket herunterladen',
  'scorm.label': 'Version',
  'scorm.help': 'Bleiben Sie im Zweifel bei 1.2.',
  'scorm.noScore':
    'Mit diesen Einstellungen gibt es keine Punkte. Die Bewertungen zeigen nur, wer fertig ist.',
  'retry.label': 'Weitere Versuche bis zum Bestehen erlauben',
  'retry.help':
    'Unter der Bestehensgrenze werden die Punkte gespeichert, und die Aktivität bleibt offen. Sonst speichert Moodle einen späteren Besuch nur, wenn ein neuer Versuch begonnen wird.',
  'days.label': 'Übungstage',
  'days.help': 'Die Aktivität bleibt offen, bis an so vielen verschiedenen Tagen geübt wurde.',

  'sheets.name': 'Arbeitsblätter mit Lösungen',
  'sheets.print': 'Drucken',
  'sheets.download': 'Herunterladen und später drucken',
  'sheets.sample': 'Das erste Blatt',
  'sheets.count': 'Fertige Blätter: {made} von {copies}',
  'sheets.omitted': 'Ohne Papierfassung und deshalb ausgelassen: {games}.',
  'sheets.tryPreset':
    'Mit diesen Optionen gibt es bei {game} nichts zu drucken. Versuchen Sie „{preset}“.',
  'copies.label': 'Anzahl verschiedener Blätter',
  'copies.help': 'Mit einem eigenen Blatt für jedes Kind kann niemand abschreiben.',
  'copies.alike': 'Mit diesen Optionen sind alle Blätter gleich.',
  'copies.bad': 'Geben Sie eine ganze Zahl von 1 bis {max} ein.',
  'per-page.label': 'Anzahl pro Seite',
  'paper.label': 'Papierformat',

  'how.copy': 'Kopieren Sie den Code unten.',
  'how.link': 'Kopieren Sie den Link in eine Nachricht, einen Beitrag oder eine Aufgabe.',
  'how.print':
    'Die Lösungen folgen auf das letzte Blatt. Ein PDF können Sie im Druckfenster wählen.',
  'how.sendFile':
    'Verschicken Sie sie, oder legen Sie sie in einen geteilten Ordner. Sie öffnet sich im Browser.',
  'how.snippet': 'Fügen Sie ihn dort in das HTML Ihrer Seite ein, wo das Spiel stehen soll.',
  'how.siteFrame':
    'Fügen Sie ihn in das HTML Ihrer Seite ein. Das geht auch, wo Skripte nicht erlaubt sind.',
  'how.siteFile': 'Laden Sie sie auf Ihre Website hoch, und verlinken Sie sie.',
  'how.markdown': 'Fügen Sie ihn in Ihren Beitrag ein, mit einer Leerzeile davor und danach.',
  'how.hugo':
    'Nur einmal: Laden Sie den Shortcode herunter, und legen Sie ihn in den Ordner layouts/shortcodes Ihrer Website.',
  'how.vitepress':
    'Nur einmal: Ergänzen Sie „head“ in Ihrer VitePress-Konfiguration um die Zeile unten.',
  'how.plugin':
    'Nur einmal: Laden Sie das Plugin herunter. Die Administration installiert es unter Plugins → Installieren → Plugin hochladen und aktiviert es.',
  'how.shortcode': 'Kopieren Sie den Code unten in einen Shortcode-Block Ihres Beitrags.',
  'how.wordpressFrame':
    'Fügen Sie ihn in einen Block „Individuelles HTML“ ein. Bei der Rolle Autor entfernt WordPress ihn.',
  'how.wordpressFile':
    'Die Administration kann sie unter Medien hochladen. Verlinken Sie sie in Ihrem Beitrag.',
  'how.moodleAdd':
    'Schalten Sie im Kurs „Bearbeiten“ ein, und wählen Sie Aktivität oder Material anlegen → Lernpaket (SCORM).',
  'how.moodleUpload':
    'Vergeben Sie einen Namen, ziehen Sie die ZIP-Datei in das Feld für das Paket, und drücken Sie „Speichern und zum Kurs“.',
  'how.moodleSource':
    'Bearbeiten Sie eine Textseite. Wählen Sie im Menü des Editors Ansicht → Quellcode, fügen Sie den Code ein und speichern Sie. Speichern Sie dann die Textseite.',
  'how.moodleScripts':
    'Entfernt Ihr Moodle Skripte, bekommt die Klasse stattdessen einen Link zum Spiel.',
  'how.moodleFile':
    'Wählen Sie im Kurs Aktivität oder Material anlegen → Datei, und laden Sie sie hoch.',
  'how.canvasEmbed':
    'Bearbeiten Sie eine Seite, wählen Sie Einfügen → Einbetten, fügen Sie den Code ein und speichern Sie.',
  'how.canvasScorm':
    'Öffnen Sie SCORM im Kursmenü. Vielleicht muss die Administration es erst einschalten.',
  'how.canvasImport':
    'Laden Sie die ZIP-Datei hoch, und importieren Sie sie als bewertete Aufgabe.',
  'how.canvasFile':
    'Laden Sie sie unter Dateien hoch, damit die Klasse sie herunterladen und öffnen kann.',
  'how.anyLms':
    'Legen Sie in Ihrem Kurs eine SCORM-Aktivität an, und laden Sie die ZIP-Datei hoch.',
  'how.anyEmbed': 'Fügen Sie ihn dort ein, wo Ihr Editor HTML oder einen Einbettungscode annimmt.',
};
