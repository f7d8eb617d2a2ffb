import type { ElementKey } from '../../../element/texts.js';
import type { Catalog } from '../../../platform/texts/catalog.js';
import type { Translate as TranslateKeys } from '../../../platform/texts/texts.js';

export const catalog = {
  name: 'online',
  en: {
    'online.title': 'Online game',
    'online.leave': 'Leave the online game',
    'online.leaving': 'Leave the online game?',
    'online.leavingDetail': 'Your friend will be left without a partner.',
    'online.leavingForNow': 'You can come back to the game for as long as your friend waits.',
    'online.leavingForGood': 'The game cannot be continued after you leave.',

    'online.arena': 'Arena together',
    'online.campaign': 'Campaign together',
    'online.duel': 'Duel',
    'online.howToInvite':
      'Send your friend the link. Or tell them the code, for “Join a friend” in the menu.',
    'online.tellCode': 'Tell your friend the code, for “Join a friend” in the menu.',
    'online.code': 'Invitation code',
    'online.link': 'Invitation link',
    'online.copyLink': 'Copy the link',
    'online.copied': 'The link is copied.',
    'online.copyByHand': 'Copy the selected link.',
    'online.connect': 'Join',
    'online.whatJoinDoes':
      '“Join” connects you to your friend. They and the servers in between will see your IP address.',
    'online.share': 'Send the link…',
    'online.scan': 'Or let them scan the square.',
    'online.qrCode': 'QR code of the link',
    'online.badCode': 'A code has 12 digits. You can also paste the whole link.',
    'online.ready': 'Your friend is here',
    'online.tank0': 'You drive tank 1, the yellow one.',
    'online.tank1': 'You drive tank 2, the turquoise one.',
    'online.show': 'Show',
    'online.accept': 'Accept',
    'online.decline': 'Decline',
    'online.withdraw': 'Withdraw',
    'online.noted': 'OK',
    'online.wins': 'Wins: you {own}, friend {theirs}',
    'online.choices': 'Options',
    'online.seatKept': 'Their seat is kept. If they come back, the game goes on from here.',
    'online.mayBeGone':
      'They may have lost the connection, or left for good. If they come back, the game goes on from here.',
    'online.noRematch': 'A rematch needs both of you. You can play the same game with a bot.',
    'online.wait': 'Wait',
    'online.seatBot': 'Go on with a bot',
    'online.playBot': 'Play with a bot',
    'online.quit': 'Quit',
    'online.return': 'Back to the online game',
    'online.inOtherTab': 'This game was opened in another tab. It can go on in only one.',
    'online.playHere': 'Play here',

    // The banner has room for two short lines.
    'online.inviting': 'Waiting for a friend…',
    'online.joining': 'Connecting…',
    'online.playing': 'Playing with a friend',
    'online.waiting': 'Waiting for your friend…',
    'online.lost': 'Connection lost. The game waits…',
    'online.silent': 'No word from your friend',
    'online.offered': 'You have offered a rematch…',
    'online.asked': 'Your friend wants a rematch',
    'online.stopped': 'The game was stopped',
    'online.left': 'Your friend has left',
    'online.declined': 'Your friend has declined',
    'online.withBot': 'A bot plays for your friend',
    'online.unfinished': 'You have an online game',

    'online.no-relay':
      'The server that introduces players (the relay) cannot be reached. Still trying…',
    'online.no-route':
      'Your friend was found, but the connection failed: a firewall or router is in the way. Try another network.',
    'online.no-answer':
      'Nobody answers. Check the code, and that your friend’s invitation is still open.',
    'online.full': 'This game is full: both seats are taken.',
    'online.elsewhere': 'The game has moved to another tab.',
    'online.wrong-clock':
      'This device’s clock is wrong, so the relay turns it away. Set the date and time, and invite or join again.',
    'online.other-game': 'This code is for another game.',
    'online.other-version':
      'Your friend has another version of the game. Both of you should reload the same page.',
    'online.insecure': 'Online play needs a secure page. Open this one over https.',
    'online.no-webrtc': 'Online play needs WebRTC, which this browser lacks or has turned off.',
    'online.bad-settings': 'Online play is set up wrongly on this page.',
    'online.bad-message': 'Your friend’s game sent something that the rules do not allow.',
    'online.false-answer': 'Your friend gave a false answer to a shot. The game does not count.',
    'online.illegal-fleet': 'Your friend’s fleet breaks the rules. The game does not count.',
    'online.swapped-fleet':
      'Your friend’s fleet is not the one placed at the start. The game does not count.',
    'online.mismatch': 'Your game and your friend’s no longer match, so it cannot go on.',
  },
} satisfies Catalog;

/** The keys begin with `online.`, since a page rewords them among those of a game's own tag. */
export type Key = keyof typeof catalog.en;
export type Translate = TranslateKeys<Key | ElementKey | 'online.invite' | 'online.join'>;
