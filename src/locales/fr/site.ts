import type { Translation } from '../../kit/kernel/text.js';
import type * as en from '../../site/messages.js';

export const author: Translation<typeof en.author> = {
  'nav.name': 'Site',
  'nav.play': 'Jouer',
  'nav.build': 'Ajouter à un cours ou un site',
  'nav.results': 'Résultats de la classe',
  'nav.language': 'Langue',
  'nav.noLanguage':
    'Cette langue n’a pas pu être chargée. Vérifiez votre connexion et rechargez la page.',
  'footer.free':
    'Libre, sous licence MIT. Ni compte, ni cookie, ni pistage : tout se passe dans votre navigateur.',
  'footer.reference': 'Référence pour les développeurs',

  'gallery.heading': 'De petits jeux, pour toutes les pages',
  'gallery.lede': 'Jouez-y ici. Mettez-les dans votre cours, votre blog ou votre site, sans coder.',
  'gallery.contents': 'Aller à un jeu',
  'gallery.forClass': 'Pour la classe',
  'gallery.editions': 'Façons de jouer : {game}',
  'gallery.inClass': 'En classe.',
  'gallery.add': 'Ajouter {game} à un cours ou un site',
  'gallery.presets': 'Prêt pour votre classe',
  'gallery.aboutPresets':
    'Choisissez une activité, puis partagez-la, donnez-la en devoir ou imprimez-la.',
  'gallery.lessons': 'Des leçons entières',
  'gallery.aboutLesson':
    'Enchaînez des jeux avec vos propres consignes. Les élèves peuvent s’arrêter et reprendre, et vous obtenez une seule note.',
  'gallery.editLesson': 'Adapter cette leçon',

  'oneFile.name': 'Emportez l’atelier',
  'oneFile.about':
    'Un seul fichier, à garder ou à envoyer à des collègues. Sans internet, il crée des fichiers de jeu, des zips SCORM et des fiches, et lit les résultats.',
  'oneFile.download': 'Télécharger l’atelier',

  'build.heading': 'Ajoutez un jeu à votre cours ou à votre site',
  'build.lede':
    'Trois étapes, sans code ni compte. Mettez cette page en favori pour garder vos choix.',
  'build.badAddress':
    'Ce lien est illisible : il a peut-être été tronqué. Redemandez-le, ou repartez d’ici.',
  'build.choose': 'Choisissez un jeu',
  'build.setUp': 'Réglez-le, si vous voulez',
  'build.setUpLesson': 'Composez la leçon',
  'build.try': 'Essayez',
  'build.where': 'Où ira-t-il ?',
  'build.checking': 'Vérification…',
  'build.noPreview': 'L’aperçu apparaît dès que tout est en ordre.',
  'build.correctFirst': 'Il reste un point à corriger.',
  'build.showMe': 'Me montrer',

  'preset.heading': 'Partir d’une activité toute prête',
  'preset.ages': 'De {from} à {to} ans',
  'preset.aim': 'Objectif.',
  'preset.discuss': 'À discuter ensuite',
  'preset.label': 'Activité toute prête',
  'preset.own': 'Mes propres options',
  'preset.earlier': 'Mes options d’avant',

  'field.range': 'De {min} à {max}.',
  'field.example': 'Par exemple :',
  'field.unset': 'Non défini',
  'field.unsetMeans': 'Non défini ({value})',
  'field.named': '« {label} »',
  'field.refused': '« {value} » ne convient pas ici. Indiquez {allowed}.',
  'field.withValue': '« {label} » ({value})',
  'form.more': 'Plus d’options',
  'without.name': 'Boutons à retirer',
  'form.neverVaries':
    'Avec ces options, toutes les parties sont identiques, quels que soient le mot ou la date.',
  'form.sharedBrowser':
    'La progression est gardée dans le navigateur : les personnes qui le partagent retrouvent la partie des autres. Sur des ordinateurs partagés, cochez « Demander qui joue » près du lien ou du fichier, ou laissez ce nom vide.',
  'seed.label': 'Même partie pour tous (graine)',
  'seed.advice':
    'Sans graine, les élèves ont des questions différentes. Pour voir celles que la classe a le plus manquées, remplissez « Même partie pour tous » avant de donner le travail.',
  'seed.help':
    'Tapez un mot, et tout le monde reçoit les mêmes parties. « daily » change avec la date.',
  'title.label': 'Titre',
  'title.help': 'Le nom de l’activité, du fichier ou de la fiche.',
  'lang.label': 'Langue',
  'lang.help':
    'Sans ce réglage, un extrait HTML ou un code court suit la page qui l’entoure. Un lien, un cadre, un fichier ou une fiche prend la langue que vous lisez en ce moment.',
  'theme.label': 'Clair ou sombre',
  'theme.help':
    'Sans ce réglage, un extrait HTML ou un code court suit la page qui l’entoure. Un lien, un cadre ou un fichier suit en général l’appareil de qui joue.',
  'pass-mark.label': 'Note à atteindre, en pour cent',
  'pass-mark.help': 'Laissez vide pour une note sans réussite ni échec.',
  'mark.use': 'Mettre {meant}',

  'column.name': 'Une rubrique quotidienne ou hebdomadaire',
  'column.label': 'En faire une rubrique',
  'column.help':
    'Collez-la une fois. Votre public reçoit une nouvelle partie chaque jour ou chaque semaine, et les archives des précédentes.',
  'column.withList': {
    one: 'Votre liste n’a qu’un élément, qui reviendra donc à chaque fois. Complétez-la.',
    other: 'Les {count} éléments de votre liste servent tour à tour, puis on reprend au premier.',
  },
  'column.withoutList':
    'Chaque partie est créée pour vous. Pour utiliser les vôtres, remplissez « {label} ».',
  'storage-key.label': 'Garder la progression sous le nom',
  'storage-key.help':
    'Un mot quelconque. Il garde les parties, la série et les meilleurs temps de chaque personne.',
  'date.label': 'Ouvrir à une date précise',
  'date.help':
    'Pour un lien vers la partie d’un jour donné. Laissez vide pour toujours proposer celle du moment.',

  'deals.paste': 'Collez ici un élément, ou toute une liste',
  'deals.fromFile': 'Tiré de {file}',
  'deals.longText': 'Le texte est trop long pour être affiché ici',
  'deals.open': 'Ouvrir un fichier',
  'deals.clear': 'Effacer',
  'deals.reading': 'Lecture…',
  'deals.tally': 'Dans la liste : {found}. Sélection : {chosen}.',
  'deals.inTurn': 'Chaque nouvelle partie prend la suite.',
  'deals.most': 'La sélection ne peut pas être plus grande.',
  'deals.noneChosen': 'Tant que rien n’est coché, les parties sont tirées au hasard.',
  'deals.list': 'Éléments à utiliser',
  'deals.number': 'Nº {number}',
  'deals.earlier': 'Précédents',
  'deals.later': 'Suivants',
  'deals.chooseAll': 'Tout cocher',
  'deals.chooseFirst': 'Cocher les {count} premiers',
  'deals.chooseNone': 'Tout décocher',
  'deals.chooseAgain': 'Cocher les mêmes qu’avant',
  'deals.oneIsBad': 'Le nº {number} est injouable. Corrigez-le ou décochez-le. {cause}',
  'deals.overrides': 'C’est votre liste qui en décide.',

  'lesson.name': 'Une leçon',
  'lesson.hint': 'Plusieurs jeux, une seule note',
  'lesson.more': 'Options de toute la leçon',
  'lesson.save': 'Enregistrer dans un fichier',
  'lesson.open': 'Ouvrir un fichier de leçon',
  'lesson.opened': '{file} est ouvert.',
  'lesson.goBack': 'Revenir à la leçon précédente',
  'lesson.notSaved': 'Corrigez d’abord la leçon, pour que le fichier puisse être rouvert.',
  'lesson.ready': 'Partir d’une leçon toute prête',
  'lesson.empty': 'Une leçon vide',
  'lesson.others': 'Vos autres leçons',
  'lesson.othersHelp':
    'Ce navigateur garde les {max} dernières, dont les résultats peuvent être lus ici. Pour ne pas perdre une leçon, enregistrez-la dans un fichier.',
  'lesson.forget': 'Oublier',
  'lesson.restore': 'Garder',
  'lesson.copy': 'En tirer une nouvelle leçon',
  'lesson.copied':
    'C’est maintenant une nouvelle leçon. La première est dans « Vos autres leçons ».',
  'revision.question':
    'Vous avez modifié une leçon que des élèves ont peut-être déjà. Que voulez-vous faire ?',
  'revision.correct': 'Corriger cette leçon',
  'revision.correctHelp': 'Les élèves gardent leur progression dans chaque jeu inchangé.',
  'revision.new': 'En faire une nouvelle leçon',
  'revision.newHelp': 'Les élèves repartent du début. L’ancienne leçon reste telle quelle.',
  'revision.first': 'Indiquez d’abord s’il s’agit d’une correction ou d’une nouvelle leçon.',
  'step.name': '{number}. {name}',
  'step.add': 'Ajouter une étape',
  'step.textOnly': 'Texte seul',
  'step.most': 'Une leçon compte au plus {max} étapes.',
  'step.up': 'Monter l’étape {number}',
  'step.down': 'Descendre l’étape {number}',
  'step.copy': 'Copier l’étape {number}',
  'step.remove': 'Supprimer l’étape {number}',
  'step.added': 'Étape {number} ajoutée.',
  'step.moved': 'C’est maintenant l’étape {number}.',
  'step.removed': 'L’étape {number} a été supprimée : {name}.',
  'step.putBack': 'La remettre',
  'step.noScore': 'Ce jeu n’a pas de score, et ne compte donc pas dans la note.',
  'text.label': 'Consignes pour les élèves',
  'weight.label': 'Coefficient',
  'weight.help': 'Avec 2, cette étape compte double.',
  'minimum.label': 'Score minimal, en pourcentage',
  'minimum.help': 'En dessous, la leçon n’est pas réussie, quelles que soient les autres étapes.',

  'place.link': 'Un simple lien',
  'place.linkHint': 'Classroom, courriel, code QR',
  'place.file': 'Dans un fichier',
  'place.fileHint': 'Marche sans internet',
  'place.paper': 'Sur papier',
  'place.paperHint': 'Fiches et corrigé',
  'place.moodle': 'Moodle',
  'place.moodleHint': 'Avec ou sans note',
  'place.canvas': 'Canvas',
  'place.canvasHint': 'Une page ou un devoir',
  'place.lms': 'Une autre plateforme',
  'place.lmsHint': 'Si elle accepte SCORM',
  'place.wordpress': 'WordPress',
  'place.wordpressHint': 'Un article ou une page',
  'place.blog': 'Un blog en Markdown',
  'place.blogHint': 'Hugo, Jekyll, Astro…',
  'place.site': 'Mon propre site',
  'place.siteHint': 'Je peux modifier son HTML',

  'address.name': 'Où mènent les liens',
  'address.label': 'Adresse du site hébergé',
  'address.help':
    'Si une copie de ce site est hébergée ailleurs, les liens et les extraits peuvent l’utiliser.',
  'address.none':
    'Les fichiers, les zips et les fiches sont créés ici même. Les liens et les extraits demandent une copie de ce site sur le web.',
  'address.local':
    'Ce site tourne sur {host}, où vos élèves ou votre public n’ont pas accès. Le fichier HTML et les zips se passent d’hébergement, et viennent donc en premier.',
  'address.elsewhere': 'Les liens et les extraits chargent le jeu depuis {address}',
  'address.insecure': 'Une page en HTTPS n’affichera pas un jeu dont l’adresse n’est pas en HTTPS.',
  'address.needed': 'Pour l’obtenir, indiquez ci-dessous l’adresse d’un site hébergé.',
  'address.unreachable': 'Cette adresse est locale : elle ne marchera pas chez les autres.',

  'card.best': 'Meilleur choix',
  'card.others': 'Autres moyens',
  'card.copy': 'Copier le code',
  'card.once': 'Une seule fois :',
  'card.copied': 'Copié.',
  'card.selected': 'Le texte est sélectionné : copiez-le avec Ctrl+C, ⌘C ou un appui long.',
  'card.making': 'Un instant…',
  'card.downloaded': 'Cherchez {file} dans vos téléchargements.',

  'ending.label': 'À la fin, le jeu propose',
  'ending.hand-in': 'Un résultat à rendre',
  'ending.hand-inHelp': 'Chaque élève tape son nom, copie une ligne et vous l’envoie.',
  'ending.share': 'Une ligne à partager',
  'ending.shareHelp': 'Elle dit comment la partie s’est passée, sans rien dévoiler.',
  'ending.none': 'Rien de plus',
  'ending.results': 'Lire leurs envois dans Résultats de la classe',
  'players.label': 'Demander qui joue',
  'players.help':
    'Pour les ordinateurs partagés. Chaque élève choisit son nom, et a sa propre progression. Les noms restent dans ce navigateur.',
  'progress.safariFrame':
    'Dans un cadre venu d’un autre site, Safari, comme sur iPad et iPhone, oublie la progression à sa fermeture. Un lien la garde plus longtemps, et un zip SCORM la garde dans le LMS.',
  'progress.safariWeek':
    'Safari, comme sur iPad et iPhone, peut oublier la progression après une semaine sans visite.',
  'progress.notKept': 'Ce jeu ne s’adapte à chaque élève que si la progression est gardée.',
  'progress.keep': 'Garder la progression',

  'link.name': 'Un lien vers le jeu',
  'link.copy': 'Copier le lien',
  'link.try': 'L’essayer dans un nouvel onglet',
  'link.classroom': 'Partager dans Google Classroom',
  'qr.name': 'Code QR du lien',
  'qr.about': 'Affichez-le au tableau : les élèves ouvrent le jeu avec leur appareil photo.',
  'qr.larger': 'Agrandir',
  'qr.smaller': 'Réduire',
  'qr.download': 'Enregistrer l’image',
  'qr.tooLong': 'Ce lien est trop long pour un code QR lisible par un téléphone.',
  'frame.name': 'Un cadre dans une page',
  'snippet.name': 'Deux lignes de HTML',
  'moodlePage.name': 'Dans une Page, sans note',
  'shortcode.name': 'L’extension et un code court',
  'shortcode.plugin': 'Télécharger l’extension',
  'blog.name': 'Du code pour un billet',
  'blog.label': 'Votre blog est fait avec',
  'blog.shortcode': 'Télécharger le shortcode',

  'file.name': 'Un fichier qui marche hors ligne',
  'file.first': 'Téléchargez le fichier. Tout est dedans.',
  'file.download': 'Télécharger le fichier HTML',
  'file.tooLarge':
    'Ce fichier dépasse {megabytes} Mo, la plus grande taille qui puisse être ouverte.',
  'file.unreadable': 'Ce fichier n’a pas pu être lu. Essayez de le rouvrir.',
  'file.notUnicode':
    'Ce n’est pas du texte en UTF-8. Enregistrez-le de nouveau en « UTF-8 », puis ouvrez-le.',
  'file.refused': '{file} : {cause}',
  'file.notFetched': '{file} n’a pas pu être chargé. Vérifiez votre connexion et réessayez.',

  'scorm.name': 'Une activité pour votre carnet de notes',
  'scorm.first': 'Téléchargez le zip, sans le décompresser.',
  'scorm.download': 'Télécharger le zip SCORM',
  'scorm.label': 'Version',
  'scorm.help': 'Dans le doute, gardez 1.2.',
  'scorm.noScore':
    'Avec ces réglages, il n’y a pas de score. Le carnet de notes montrera seulement qui a terminé.',
  'retry.label': 'Laisser les élèves réessayer jusqu’à réussir',
  'retry.help':
    'Sous la note à atteindre, le score est enregistré et l’activité reste ouverte. Sinon, Moodle n’enregistre une autre visite que si l’élève commence une nouvelle tentative.',
  'days.label': 'Jours d’entraînement',
  'days.help':
    'L’activité reste ouverte jusqu’à ce que l’élève se soit entraîné ce nombre de jours différents.',

  'sheets.name': 'Des fiches avec leur corrigé',
  'sheets.print': 'Imprimer',
  'sheets.download': 'Télécharger pour imprimer plus tard',
  'sheets.sample': 'La première fiche',
  'sheets.count': 'Fiches prêtes : {made} sur {copies}',
  'sheets.omitted': 'Sans version papier, donc hors des fiches : {games}.',
  'sheets.tryPreset': 'Avec ces options, {game} n’a rien à imprimer. Essayez « {preset} ».',
  'copies.label': 'Nombre de fiches différentes',
  'copies.help': 'Faites-en une par élève, et personne ne pourra copier.',
  'copies.alike': 'Avec ces options, toutes les fiches sont identiques.',
  'copies.bad': 'Indiquez un entier de 1 à {max}.',
  'per-page.label': 'Nombre par page',
  'paper.label': 'Format du papier',

  'how.copy': 'Copiez le code ci-dessous.',
  'how.link': 'Copiez le lien, et collez-le dans un message, un article ou un devoir.',
  'how.print':
    'Le corrigé suit la dernière fiche. Pour obtenir un PDF, choisissez-le dans la fenêtre d’impression.',
  'how.sendFile':
    'Envoyez-le, ou déposez-le dans un dossier partagé. Il s’ouvre dans un navigateur.',
  'how.snippet': 'Collez-le dans le HTML de votre page, là où doit être le jeu.',
  'how.siteFrame':
    'Collez-le dans le HTML de votre page. À utiliser là où les scripts sont interdits.',
  'how.siteFile': 'Déposez-le sur votre site, et faites un lien vers lui.',
  'how.markdown': 'Collez-le dans votre billet, avec une ligne vide avant et après.',
  'how.hugo':
    'Une seule fois : téléchargez le shortcode, et placez-le dans le dossier layouts/shortcodes de votre site.',
  'how.vitepress':
    'Une seule fois : ajoutez la ligne ci-dessous à « head » dans votre configuration de VitePress.',
  'how.plugin':
    'Une seule fois : téléchargez l’extension. La personne qui administre le site l’installe par Extensions → Ajouter → Téléverser une extension, puis l’active.',
  'how.shortcode':
    'Copiez le code ci-dessous, et collez-le dans un bloc Code court de votre article.',
  'how.wordpressFrame':
    'Collez-le dans un bloc HTML personnalisé. WordPress le retire si vous avez le rôle Auteur.',
  'how.wordpressFile':
    'La personne qui administre le site peut le déposer dans Médias. Faites un lien depuis votre article.',
  'how.moodleAdd':
    'Dans votre cours, activez le mode d’édition et choisissez Ajouter une activité ou ressource → Paquetage SCORM.',
  'how.moodleUpload':
    'Donnez-lui un nom, déposez le zip dans la zone du paquetage, puis appuyez sur Enregistrer et revenir au cours.',
  'how.moodleSource':
    'Modifiez une Page. Dans le menu de l’éditeur, choisissez Afficher → Code source, collez et enregistrez. Enregistrez ensuite la Page.',
  'how.moodleScripts':
    'Si votre Moodle retire les scripts, les élèves ont à la place un lien vers le jeu.',
  'how.moodleFile':
    'Dans votre cours, choisissez Ajouter une activité ou ressource → Fichier, et déposez-le.',
  'how.canvasEmbed': 'Modifiez une page, choisissez Insérer → Intégrer, collez et enregistrez.',
  'how.canvasScorm':
    'Ouvrez SCORM dans le menu du cours. Il faudra peut-être le faire activer par l’administration.',
  'how.canvasImport': 'Déposez le zip, et importez-le comme devoir noté.',
  'how.canvasFile': 'Déposez-le dans Fichiers, pour que les élèves le téléchargent et l’ouvrent.',
  'how.anyLms': 'Dans votre cours, ajoutez une activité SCORM et déposez le zip.',
  'how.anyEmbed': 'Collez-le là où votre éditeur accepte du HTML ou un code d’intégration.',
};
