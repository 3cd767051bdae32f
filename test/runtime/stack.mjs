// The smallest Longhand: holds a home and runs both servers, from the built code, until it is sent a message.
const [home, port, uiPort] = process.argv.slice(2);
const load = (name) => import(`../../dist/runtime/${name}.js`);
const { describeHost } = await load("host");
const { lockHome } = await load("home-lock");
const { startPostgres } = await load("postgres");
const { startTemporal } = await load("temporal");

const host = describeHost(process.env);
const report = { progress() {}, done() {}, warn() {} };

const lock = await lockHome(home);
const [postgres, temporal] = await Promise.all([
  startPostgres({ home, host, report }),
  startTemporal({ home, host, report, port: Number(port), uiPort: Number(uiPort) }),
]);

process.on("SIGINT", () => process.send("interrupted"));
process.once("message", async () => {
  await Promise.all([postgres.stop(), temporal.stop()]);
  await lock.release();
  process.disconnect();
});
process.send({ url: postgres.url, uiUrl: temporal.uiUrl, servers: [postgres.pid(), temporal.pid()] });
