// Run before the page. A reveal is over too soon to be measured, so after `holdNextReveal()` the
// page gets the next one only by `showReveal(fraction)`, and nothing later until `endReveal()`.
{
  let isWanted = false;
  let held = [];
  const deliver = (socket, data) => socket.dispatchEvent(new MessageEvent("message", { data }));

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", (event) => {
        if (!isWanted || !event.isTrusted) return;
        const { type, game } = JSON.parse(event.data);
        if (held.length ? type === "pong" : game?.phase !== "reveal") return;
        event.stopImmediatePropagation();
        held.push([this, event.data]);
      });
    }
  };

  window.holdNextReveal = () => {
    isWanted = true;
  };
  window.showReveal = async (fraction) => {
    while (!held.length) await new Promise((later) => setTimeout(later, 10));
    const [[socket, data]] = held;
    const update = JSON.parse(data);
    update.game.timer = { total_ms: 1000, left_ms: 1000 * (1 - fraction), running: false };
    deliver(socket, JSON.stringify(update));
  };
  window.endReveal = () => {
    for (const each of held) deliver(...each);
    [isWanted, held] = [false, []];
  };
}
