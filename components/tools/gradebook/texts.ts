import type { Catalog } from '../../platform/index.js';

export const catalog = {
  name: 'gradebook',
  en: {
    sending: 'Sending your grade of {percent}%…',
    sent: 'Your grade of {percent}% was sent at {time}.',
    sentEarlier:
      'This attempt got {latest}%, but an earlier one counts. Your grade of {percent}% was sent at {time}.',
    earlier: 'Your grade so far is {percent}%.',
    refused:
      'Your grade of {percent}% has not arrived: the gradebook refused it. Send it again, or use Hand in.',
    offline:
      'Your grade of {percent}% has not arrived: there is no connection. Keep this page open, or use Hand in.',
    unconfirmed:
      'The gradebook does not confirm your grade of {percent}%. Check that you are signed in, or use Hand in.',
    unanswered:
      'No gradebook has answered, so your grade of {percent}% has not arrived. Use Hand in, or sign in and reload.',
    unreachable:
      'The gradebook is not answering, so no grade will arrive. Open the assignment again, or use Hand in.',
    heldBack:
      'This page was left for a while, so your latest work has not been sent. If you have worked elsewhere since, open the assignment again: nothing will be lost.',
    onlyHere: 'I worked only here',
    workBehind: 'Your latest work may be in this browser only.',
    noRoomForWork: 'The gradebook has no room for all your work, so some is in this browser only.',
    noRoomForRecord: 'It has no room for the record: keep that with Hand in.',
    noRoomForGames: 'It has room for your code, but not for its games.',
    review:
      'This is a review: nothing here will count. For a new grade, leave and choose “Start a new attempt”, or ask your teacher.',
    preview:
      'This is a preview: nothing here will count. For a grade, leave and enter the assignment.',
    firstTaskOnly: 'Only the first task on this page is graded.',
    found: 'This browser holds work from {date}.',
    foundNamed: 'This browser holds work by {name}, from {date}.',
    noGrade: 'No grade yet: finish the game, or give it up with New game.',
    foundGrade: 'Its grade is {percent}%.',
    reviewFirst:
      'This is a review: nothing here will count. Only the first attempt does, so ask your teacher if you need another.',
    isYours: 'Is this yours?',
    yes: 'Yes',
    no: 'No',
    sendAgain: 'Send again',
  },
} satisfies Catalog;
