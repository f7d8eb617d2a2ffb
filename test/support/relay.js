// A Nostr relay on loopback. It stores nothing: browsers meet through ephemeral events alone.
import { once } from 'node:events';
import Module from 'node:module';
import { WebSocketServer } from 'ws';

// @nostr-relay/common uses @noble/hashes without declaring it, by a path that version 2 renamed.
const resolve = Module._resolveFilename.bind(Module);
Module._resolveFilename = (name, ...rest) =>
  resolve(name === '@noble/hashes/sha256' ? '@noble/hashes/sha2.js' : name, ...rest);
const { EventRepository, LogLevel } = await import('@nostr-relay/common');
const { NostrRelay } = await import('@nostr-relay/core');

class NoStorage extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => {};
}

export async function startRelay(port = 0) {
  const relay = new NostrRelay(new NoStorage(), { logLevel: LogLevel.ERROR });
  const server = new WebSocketServer({ host: '127.0.0.1', port });
  server.on('connection', (socket) => {
    relay.handleConnection(socket);
    socket.on('message', async (data) => {
      try {
        await relay.handleMessage(socket, JSON.parse(data));
      } catch {
        socket.terminate();
      }
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => relay.handleDisconnect(socket));
  });
  await once(server, 'listening');
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    clients: server.clients,
    async close() {
      for (const socket of server.clients) socket.terminate();
      server.close();
      await relay.destroy();
    },
  };
}
