<?xml version="1.0" encoding="UTF-8"?>
<!-- Written and labelled by a language model, for training only. -->
<DiscourseCorpus>
<Document id="written">
Le car scolaire passe devant la mairie à sept heures.

Nous avons attendu le car sous la pluie.

Un car de touristes bloquait la rue.

Les enfants sont montés dans le car.

Elle descend du car à la sortie du bourg.

Le chauffeur du car a freiné trop tard.

Ce car dessert trois vallées.

Le dernier car était déjà parti.

Ils voyagent en car jusqu'à Nantes.

Le trajet en car dure deux heures.

Un car de police stationnait au carrefour.

Mon car arrive dans dix minutes.

Il a raté son car ce matin.

Le car est tombé en panne près du col.

Le vieux car tousse dans les côtes.

On se retrouve à l'arrêt du car.

Le car nous a déposés devant le musée.

Je prends le car, <DiscourseConnective sense="Contingency.Cause.Reason">car</DiscourseConnective> ma voiture est au garage.

Les supporters sont venus par le car de nuit.

Chaque car transporte cinquante personnes.

Le cours de l'or a encore grimpé.

Elle porte une bague en or.

Les mines d'or ont fermé il y a trente ans.

L'or ne rouille pas.

Cet or provient de Guyane.

Tout son or tenait dans un coffret.

Le pétrole, cet or noir, a enrichi la région.

Il a remporté l'or au relais.

Les murs étaient peints en bleu et or.

Le contrat exige un écrit ; <DiscourseConnective sense="Comparison.Concession">or</DiscourseConnective> aucun document n'a été signé.

Je ne puis accepter cette offre.

Que puis-je faire de plus ?

Je puis vous assurer de mon soutien.

Il faut que le dossier soit complet.

Soit un triangle rectangle de côté 3.

La dose est de deux comprimés, soit 40 mg.

Le morceau est écrit en si mineur.

Elle a chanté un si bémol très pur.

Le maïs a souffert de la sécheresse.

Il n'y a pas de mais qui tienne.

Le pour et le contre ont été pesés.

Douze députés ont voté pour.

Je suis partant pour une randonnée.

Le résultat du scrutin sera connu demain.

La preuve incombe au demandeur.

Son discours fut bref.

Un bref silence suivit la question.

Un bruit soudain réveilla le chien.

L'histoire de ce quartier reste à écrire.

Le temps de cuisson dépend du four.

Il en reste trois dans la boîte.

Le tribunal statue en fait et en droit.

Elle en fait toujours trop.

Il en fait une affaire personnelle.

La société est dissoute <DiscourseConnective sense="Contingency.Condition">dès lors que</DiscourseConnective> son objet est réalisé.

Le bail est résilié <DiscourseConnective sense="Contingency.Negative-condition">à moins que</DiscourseConnective> le locataire ne régularise sa situation.

Le vendeur doit livrer le bien sous trente jours, <DiscourseConnective sense="Contingency.Negative-condition">faute de quoi</DiscourseConnective> la vente est annulée.

L'accord s'applique <DiscourseConnective sense="Contingency.Condition">sous réserve que</DiscourseConnective> les deux parties le ratifient.

Le recours est recevable <DiscourseConnective sense="Contingency.Condition">pour autant que</DiscourseConnective> le délai ait été respecté.

La demande est rejetée <DiscourseConnective sense="Contingency.Cause.Reason">au motif que</DiscourseConnective> la pièce manque au dossier.

<DiscourseConnective sense="Contingency.Cause.Reason">Attendu que</DiscourseConnective> le prévenu reconnaît les faits, le tribunal le déclare coupable.

Le permis est accordé <DiscourseConnective sense="Contingency.Condition">à condition que</DiscourseConnective> les travaux commencent dans l'année.

<DiscourseConnective sense="Contingency.Condition">A condition que</DiscourseConnective> le patient soit à jeun, l'examen peut avoir lieu le matin.

<DiscourseConnective sense="Contingency.Cause.Reason">Etant donné que</DiscourseConnective> le stock est épuisé, la commande est reportée.

<DiscourseConnective sense="Contingency.Cause.Reason">Étant donné que</DiscourseConnective> la fièvre persiste, un bilan sanguin est prescrit.

<DiscourseConnective sense="Contingency.Cause.Reason">Dans la mesure où</DiscourseConnective> le rein élimine le produit, la dose doit être réduite.

La clause est abusive ; <DiscourseConnective sense="Contingency.Cause.Result">partant</DiscourseConnective>, elle est réputée non écrite.

Le texte ne prévoit aucune exception. <DiscourseConnective sense="Contingency.Cause.Result">Dès lors</DiscourseConnective>, le moyen doit être écarté.

Le délai a expiré. <DiscourseConnective sense="Contingency.Cause.Result">Par suite</DiscourseConnective>, la requête est irrecevable.

Arrêtez le traitement <DiscourseConnective sense="Contingency.Condition">si</DiscourseConnective> une éruption apparaît.

Agitez le flacon <DiscourseConnective sense="Temporal.Asynchronous.Precedence">avant de</DiscourseConnective> prélever la dose.

Rincez la bouche <DiscourseConnective sense="Temporal.Asynchronous.Succession">après</DiscourseConnective> avoir inhalé le produit.

Ne doublez pas la dose <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> compenser un oubli.

Gardez votre ordonnance <DiscourseConnective sense="Contingency.Condition">au cas où</DiscourseConnective> la douleur reviendrait.

Il a signé, <DiscourseConnective sense="Comparison.Concession">quitte à</DiscourseConnective> le regretter plus tard.

Elle a refusé <DiscourseConnective sense="Contingency.Cause.Reason">de peur de</DiscourseConnective> blesser sa sœur.

Il parlait bas <DiscourseConnective sense="Contingency.Cause.Reason">de crainte que</DiscourseConnective> les voisins ne l'entendent.

<DiscourseConnective sense="Comparison.Concession">Quand bien même</DiscourseConnective> il aurait raison, personne ne le suivrait.

Je viendrai <DiscourseConnective sense="Contingency.Condition">pourvu que</DiscourseConnective> la route soit dégagée.

Pourvu que la route soit dégagée !

<DiscourseConnective sense="Contingency.Cause.Reason">Vu que</DiscourseConnective> le magasin fermait, on est rentrés.

J'ai vu que le magasin fermait.

Tout était prêt, <DiscourseConnective sense="Expansion.Exception">sauf que</DiscourseConnective> personne n'avait les clés.

<DiscourseConnective sense="Temporal.Asynchronous.Succession">Sitôt que</DiscourseConnective> la cloche sonna, la cour se vida.

Elle nage <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> se détendre.

Il étudie <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> réussir.

Nous sortons <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> respirer.

Je mange <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> grandir.

Ils se battent <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> survivre.

Elle écrit <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> oublier.

On paie <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> entrer.

Il ment <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> plaire.

Tu ralentis <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> tourner.

Le chat miaule <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> sortir.

Il court <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> attraper le bus.

Elle danse <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> s'amuser.

Je m'assois <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> réfléchir.

Il se lève <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> parler.

Nous chantons <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> nous réchauffer.

Elle a téléphoné <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> s'excuser.

Il s'est arrêté <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> boire.

J'apprends l'italien <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> voyager.

Les gens prennent le train <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> économiser.

Il faut dormir <DiscourseConnective sense="Contingency.Purpose">pour</DiscourseConnective> récupérer.

<DiscourseConnective sense="Contingency.Purpose">Pour</DiscourseConnective> progresser, il faut pratiquer.

Il est trop jeune pour conduire.

Elle est assez grande pour comprendre.

Le délai est trop court pour répondre.

Ce livre est pour ma sœur.

Il part pour Lyon.

Il a traversé la cour <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> courant.

Les élèves sont sortis <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> courant.

Elle a monté l'escalier <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> courant.

Il s'est blessé <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> courant.

Je l'ai rejoint <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> courant.

Elle a fermé la porte <DiscourseConnective sense="Temporal.Synchronous">en</DiscourseConnective> partant.

Il m'a salué <DiscourseConnective sense="Temporal.Synchronous">en</DiscourseConnective> passant devant la boutique.

On trouve la source <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> suivant le ruisseau.

Elle répond <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> souriant.

Il a appris <DiscourseConnective sense="Expansion.Manner">en</DiscourseConnective> lisant.

Il siffle <DiscourseConnective sense="Temporal.Synchronous">en</DiscourseConnective> marchant.

Le moteur fonctionne en courant continu.

Elle vit en Bretagne.

Tu entres <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> tu sors ?

Vous payez <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> vous partez.

On mange <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> on attend ?

Il dort <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> il lit.

Je conduis <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> tu conduis ?

Elle téléphone <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> elle écrit.

Tu te tais <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> je m'en vais.

Nous continuons <DiscourseConnective sense="Expansion.Disjunction">ou</DiscourseConnective> nous arrêtons ?

Tu veux du thé ou du café ?

Il viendra lundi ou mardi.

Le vent souffle <DiscourseConnective sense="Expansion.Conjunction">et</DiscourseConnective> la pluie tombe.

Léa dessine <DiscourseConnective sense="Expansion.Conjunction">et</DiscourseConnective> Hugo joue.

Il ouvre la fenêtre <DiscourseConnective sense="Expansion.Conjunction">et</DiscourseConnective> regarde la rue.

Le chien et le chat dorment.

Elle aime les pommes et les poires.

Il est grand et fort.

Il est sorti <DiscourseConnective sense="Expansion.Manner">sans</DiscourseConnective> payer.

Elle boit son café sans sucre.

<DiscourseConnective sense="Contingency.Cause.Reason">Comme</DiscourseConnective> il neige, l'école est fermée.

Il chante comme un oiseau.

Je me demande si elle viendra.

Préviens-moi <DiscourseConnective sense="Contingency.Condition">si</DiscourseConnective> tu pars.

Je ne sais pas quand il arrive.

<DiscourseConnective sense="Temporal.Synchronous">Quand</DiscourseConnective> il pleut, je lis.
</Document>
</DiscourseCorpus>
