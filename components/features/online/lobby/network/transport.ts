/** What keeps a transport from reaching the other side: its server, the way, or this device's clock. */
export type Obstacle = 'no-relay' | 'no-route' | 'wrong-clock';

export interface TransportEvents {
  /**
   * Text has come from someone in the room. If the transport names who sent it, a stranger's flood
   * cannot crowd out the friend's packets.
   */
  receive(text: string, sender?: string): void;
  /** Tells a player who is waiting to connect what is in the way; no argument takes that back. */
  report(obstacle?: Obstacle): void;
}

export interface Connection {
  /** To everyone else in the room. Text may be lost, late, repeated or out of order. */
  send(text: string): void;
  close(): void;
}

/** Enters the room with this name, which is twelve digits. */
export type Transport = (room: string, events: TransportEvents) => Connection;
