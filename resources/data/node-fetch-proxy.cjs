// Preloaded into Node in the sandbox. Before NODE_USE_ENV_PROXY (22.21 and 24), fetch ignores the proxy variables.
'use strict';
const [major, minor] = process.versions.node.split('.').map(Number);
const isBuiltIn = major >= 24 || (major === 22 && minor >= 21);
const plainFetch = globalThis.fetch;
const proxy = process.env.https_proxy;
const dispatcherKey = Symbol.for('undici.globalDispatcher.1');

function connect({ hostname, protocol, port, servername }, done) {
  const net = require('net');
  const host = hostname.replace(/^\[|\]$/g, '');
  const isSecure = protocol === 'https:';
  port = Number(port) || (isSecure ? 443 : 80);
  const finish = (socket) => {
    if (!isSecure) return done(null, socket);
    servername ||= net.isIP(host) ? undefined : host;
    const secure = require('tls').connect({ socket, host, servername, ALPNProtocols: ['http/1.1'] });
    secure.once('error', done).once('secureConnect', () => done(null, secure.off('error', done)));
  };
  if ((process.env.no_proxy ?? '').split(',').includes(host)) {
    const socket = net.connect({ host, port, noDelay: true });
    socket.once('error', done).once('connect', () => finish(socket.off('error', done)));
    return;
  }
  const path = `${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
  require('http').request(proxy, { method: 'CONNECT', path, agent: false })
    .once('error', done)
    .once('connect', (response, socket, head) => {
      if (response.statusCode === 200) return finish(socket.setNoDelay(true));
      socket.destroy();
      done(new Error(head.toString().trim() || `The proxy answered ${response.statusCode} for ${path}`));
    })
    .end();
}

if (plainFetch && proxy && !isBuiltIn) {
  let isSetUp = false;
  // Loading fetch is slow, so it is left until a program calls it.
  globalThis.fetch = function fetch(...args) {
    if (!isSetUp) {
      isSetUp = true;
      new Headers(); // Loads undici, whose Agent class has no public name.
      const current = globalThis[dispatcherKey];
      if (current?.constructor.name === 'Agent') globalThis[dispatcherKey] = new current.constructor({ connect });
    }
    return plainFetch(...args);
  };
}

// Node 22 would announce on every start that its own proxy support is experimental.
if (isBuiltIn && major === 22) {
  const emit = process.emit;
  process.emit = function (name, ...args) {
    return name === 'warning' && args[0]?.code === 'UNDICI-EHPA' ? false : emit.call(this, name, ...args);
  };
}
