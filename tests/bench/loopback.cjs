// supergateway listens on every interface, with no token, and has no option to change that.
const { Server } = require("node:net");

const { listen } = Server.prototype;
Server.prototype.listen = function (port, done) {
  return listen.call(this, port, "127.0.0.1", done);
};
