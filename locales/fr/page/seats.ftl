seats-join-title = Rejoindre la partie
seats-your-name = Comment t’appelles-tu ?
seats-name-is-given = Tu vas recevoir un surnom pour jouer.
seats-join = Rejoindre
seats-name-missing = Il faut d’abord écrire un nom.
seats-name-taken = Quelqu’un porte déjà ce nom ici. Si c’est toi, demande à l’hôte de choisir ton nom et d’appuyer sur « Changer d’appareil ». Sinon, choisis un autre nom.
seats-joining = Connexion…
seats-joining-hint = Laisse cette page ouverte. Elle réessaie jusqu’à ce que le serveur réponde.
seats-you-are-in = Bienvenue, { $names } !
seats-host-starts = La partie commence quand l’hôte la démarre.

seats-watching = Tu regardes la partie
seats-too-late = Il est trop tard pour rejoindre la partie. Si tu jouais déjà, demande à l’hôte de choisir ton nom et d’appuyer sur « Changer d’appareil ».
seats-full = La partie est complète
seats-full-hint = Tu peux regarder, et jouer si une place se libère. Si tu jouais déjà, demande à l’hôte de choisir ton nom et d’appuyer sur « Changer d’appareil ».
seats-you-left = Tu as quitté la partie
seats-you-were-removed = Ton pion a été retiré de la partie
seats-join-again = Tu peux revenir, avec un pion au départ.
seats-only-watch = Tu peux regarder, mais tu ne peux pas revenir jouer pour le moment.
seats-you-moved = Ta place est passée sur un autre appareil
seats-carry-on-there = Continue de jouer sur cet autre appareil. Si c’est une erreur, préviens l’hôte.
seats-lost = Cet appareil n’a plus de place dans la partie. L’hôte a peut-être retiré ton pion, ou transféré ta place sur un autre appareil. Demande-lui un nouveau lien.
seats-gone = Cette place n’est plus sur cet appareil. Elle a été transférée, ou son pion a été retiré.
seats-no-next-game = Ici, on joue sur invitation. Demandes-en une autre à la personne qui t’a envoyé celle-ci.

seats-everyone-here = Tout le monde est là ?
seats-latecomers = Les retardataires peuvent rejoindre la course en route.
seats-start = Démarrer la partie
seats-add-someone = Ajouter quelqu’un sur cet appareil
seats-add = Ajouter
seats-add-bot = Ajouter un robot
seats-bot-names =
    Robi
    Zigzag
    Bip-Bip
    Gadget
    Boulon
    Ressort
    Pixel
    Turbo
seats-bot-numbered = Robot { $number }
seats-call-off = Tout annuler
seats-call-off-ask = Annuler la partie ?
seats-call-off-effect = Ses liens mèneront à une partie terminée.

seats-invite = Inviter les joueurs
seats-link-kinds = Type d’invitation
seats-to-play = Jouer
seats-to-play-hint = Ou envoyez ce lien aux joueurs.
seats-to-watch = Regarder
seats-to-watch-hint = Ce lien permet seulement de regarder.
seats-scan-or-open = Scanne ceci, ou ouvre :
seats-type-code = Puis écris ce code :
seats-qr-code = Un code QR du lien
seats-link = Lien
seats-copy-link = Copier le lien
seats-link-copied = Le lien est copié. Collez-le dans un message.
seats-link-selected = Copiez le lien sélectionné.
seats-cancel-link = Désactiver ce lien
seats-link-cancelled = L’ancienne invitation ne fonctionne plus, et voici la nouvelle. Les joueurs gardent leur place.
seats-unreachable = Ce lien ne fonctionnera pas sur un autre appareil.
seats-loopback = Le serveur n’accepte que cet ordinateur. Arrêtez-le, redémarrez-le comme ceci, puis créez une nouvelle partie :
seats-offline = Cet ordinateur n’est sur aucun réseau. Connectez-le à un réseau.

seats-move-title = Changer d’appareil pour { $name }
seats-move-warning = { $name } ne pourra plus jouer sur l’appareil utilisé jusqu’ici. Ne montrez le nouveau lien à personne d’autre.
seats-move-link = Créer un lien pour le nouvel appareil
seats-move-here = Passer sur cet appareil
seats-move-hint = La personne qui ouvre ce lien joue sous le nom « { $name } ».

seats-host-link = Votre lien d’hôte
seats-host-link-warning = Quiconque voit ce lien peut faire tout ce que vous faites, et lire toutes les réponses. Ne le projetez pas.
seats-host-link-show = Afficher le lien
seats-host-link-hint = Ouvrez-le sur votre téléphone, ou gardez-le en lieu sûr.
seats-keep-title = Gardez votre lien
seats-keep-why = Un navigateur peut oublier une partie au bout d’une semaine. Copiez votre lien d’hôte en lieu sûr, pour pouvoir toujours revenir.
seats-keep-done = Je l’ai gardé
