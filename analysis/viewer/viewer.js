// Steps through a stored table. The address holds the place: viewer.html#table=3&step=17.
// Words from a record are only ever put in as text.
"use strict";

const STEPS_BEFORE = 4;
const HEADINGS = ["room", "chapter", "fight", "round", "downtime", "journey"];
const ASIDES = { summary: "Summary", jot: "The DM's note", chronicle: "Chronicle", cue: "Cue", query: "Looked up" };
const UNTOLD = ["turn", "initiative"];
const byId = (id) => document.getElementById(id);

const files = new Map();
function load(name, folder = "tables") {
  if (!files.has(name)) {
    const file = Promise.withResolvers(), script = document.createElement("script");
    files.set(name, file);
    script.onerror = () => file.reject(new Error(`${folder}/${name}.js is missing. Write the report again.`));
    script.src = `${folder}/${name}.js`;
    document.head.append(script);
  }
  return files.get(name).promise;
}
// Each data file calls this.
function loaded(name, json) {
  files.get(name).resolve(JSON.parse(json));
}

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.flat().filter((one) => one || one === 0));
  return node;
}

class Replay {
  constructor(name, data) {
    Object.assign(this, data, { name });
    this.stepsOf = Map.groupBy(data.events, (event) => event[0]);
    this.proposalsOf = Map.groupBy(data.proposals, (row) => row[0]);
    this.findingsOf = Map.groupBy(data.findings, (one) => one.step);
    this.last = Math.max(data.table.steps, data.proposals.at(-1)?.[0] ?? 0);
    const isCharacter = ([entity, , fields]) => entity === "creature" && fields?.build;
    this.party = [...new Set(data.events.flatMap((event) => event[4].filter(isCharacter).map((change) => change[1])))];
    this.faultSteps = [...new Set([...this.findingsOf.keys(), ...data.proposals.filter((row) => row[4]).map((row) => row[0])])];
    this.faultSteps.sort((one, other) => one - other);
  }

  // Folds on from the last step that was shown, or else from the start.
  after(step) {
    if (!this.now || this.now.step > step) this.now = { read: 0, entities: new Map(), map: this.map, areas: new Map() };
    const now = Object.assign(this.now, { step });
    for (; this.events[now.read]?.[0] <= step; now.read++) {
      const [, kind, , , changes, more] = this.events[now.read];
      for (const [entity, key, fields] of changes) {
        const rows = this.rows(entity);
        fields ? rows.set(key, { ...rows.get(key), ...fields }) : rows.delete(key);
      }
      if (kind === "room") Object.assign(now, { map: more.map, room: more, areas: new Map() });
      if (kind === "chapter") now.chapter = more;
      if (kind === "world") now.world = more.world;
      if (kind === "cast" && more.area) now.areas.set(`${more.actor}/${more.spell}`, more);
    }
    return now;
  }

  rows(entity) {
    if (!this.now.entities.has(entity)) this.now.entities.set(entity, new Map());
    return this.now.entities.get(entity);
  }
}

// "referee" sees all, "dm" all but players' own prompts and look-ups, and a character its own.
const isPlayer = (view) => view.startsWith("player:");
const seatOf = (view) => view.replace(/^player:/, "");
const isOwn = (view, seat) => view === "referee" || seatOf(view) === seat;

function sees(view, only) {
  if (!only || view === "referee") return true;
  if (only === "party" || only === "foes") return only === "party" || !isPlayer(view);
  return only.startsWith(`${seatOf(view)} as `);
}

function marked(text, findings) {
  const spans = findings.filter((one) => one.quote && text.includes(one.quote))
    .map((one) => [text.indexOf(one.quote), one.quote.length]).sort((one, other) => one[0] - other[0]);
  const parts = [];
  let end = 0;
  for (const [start, length] of spans.filter(([start], place) => start !== spans[place - 1]?.[0])) {
    if (start < end) continue;
    parts.push(text.slice(end, start), make("mark", "", text.slice(start, (end = start + length))));
  }
  return [...parts, text.slice(end)];
}

function lineOf([, kind, text, , , more], findings) {
  const spoken = findings.filter((one) => one.name !== "repetition");
  if (kind === "speech") return make("p", "speech", make("b", "", `${more.actor}: `), marked(`“${more.words}”`, spoken));
  if (kind === "narration") return make("p", "narration", more.fallback && make("span", "dice", "The referee, for the DM: "), marked(text, spoken));
  if (kind === "query") return make("details", "aside", make("summary", "", ASIDES.query), text);
  if (kind in ASIDES) return make("p", "aside", `${ASIDES[kind]}: ${text}`);
  const [, words, dice] = (kind === "move" || kind === "displaced" ? null : text.match(/^([^]*?)( \([^()]*\d[^()]*\))\.$/)) ?? [];
  const title = HEADINGS.includes(kind) && text.match(/^[^.]*\.?/)[0];
  if (title) return make("p", "", make("span", "heading", title), text.slice(title.length));
  return dice ? make("p", kind, `${words}.`, make("span", "dice", dice)) : make("p", kind, text);
}

function refusalOf([, seat, , , one]) {
  if (one.fallback) return make("div", "refusal", make("b", "", "Fallback. "), `${seat} had no attempt left, so the referee chose.`);
  const proposed = Object.keys(one.proposed).length && make("div", "dim", make("code", "", JSON.stringify(one.proposed)));
  return make("div", "refusal", make("b", "", `Refused: ${seat}, attempt ${one.attempt}, ${one.code}. `), one.reason,
    make("div", "", `Try: ${one.hint}`), proposed || "");
}

function stepOf(replay, step, view, isNow) {
  const proposals = replay.proposalsOf.get(step) ?? [], findings = replay.findingsOf.get(step) ?? [];
  const [, seat, role, ask] = proposals[0] ?? [];
  const asked = !seat ? "" : role === "monster" ? ` · a monster's ${ask}` : ` · ${seat === "dm" ? "the DM" : seat}, ${ask}`;
  const link = make("a", "", step ? `Step ${step}${asked}` : "The opening");
  link.href = address({ step });
  const told = (replay.stepsOf.get(step) ?? []).filter(([, kind, text, only]) => text && !UNTOLD.includes(kind) && sees(view, only));
  const isListed = (one) => view === "referee" && !["illegal_first", "unparsed"].includes(one.name);
  const found = findings.filter(isListed).map((one) => make("div", "finding",
    make("b", "", `${one.name === one.kind ? one.kind : `${one.name}: ${one.kind}`}. `.replaceAll("_", " ")),
    !told.some((event) => event[2].includes(one.quote)) && `${one.quote} `, `Against: ${one.against}`));
  return make("div", isNow ? "step now" : "step", link,
    !step && !told.some(([, kind]) => kind === "chapter") && make("p", "narration", replay.opening),
    proposals.filter((row) => row[4] && isOwn(view, row[1])).map(refusalOf),
    told.map((event) => lineOf(event, findings)), found);
}

function sheetOf(replay, name, one, view, isActing) {
  const isExact = !isPlayer(view) || one.side === "party", isOut = OFF_THE_MAP.includes(one.status);
  const health = one.hp === one.max_hp ? "unhurt" : 2 * one.hp <= one.max_hp ? "bloodied" : "hurt";
  const notes = [one.status !== "up" && !isOut && one.status, ...one.conditions].filter(Boolean).join(", ");
  const bar = isExact && !isOut ? Object.assign(make("progress"), { max: one.max_hp, value: one.hp }) : make("span");
  const points = isOut ? one.status : isExact ? `${one.hp}/${one.max_hp}${one.temp_hp ? ` +${one.temp_hp}` : ""}` : health;
  const listed = (title, entries) => entries.length > 0 && make("p", "", `${title}: ${entries.join(", ")}`);
  const held = (entity) => [...replay.rows(entity).values()].filter((each) => each.holder === name);
  const hasSheet = !isPlayer(view) || seatOf(view) === name;
  const sheet = make("details", `sheet ${one.side}${isActing ? " acting" : ""}${isOut ? " out" : ""}`,
    make("summary", "", make("span", `badge ${one.side}`, initials(name)),
      make("span", "", name, notes && make("span", "dim", ` · ${notes}`)), bar, make("span", "points", points)),
    make("p", "", [one.kind, one.build && `level ${one.build.level ?? 1}`, one.initiative !== null && `initiative ${one.initiative}`].filter(Boolean).join(", ")),
    hasSheet && listed("Scores", Object.entries(one.build?.scores ?? {}).map((pair) => pair.join(" "))),
    hasSheet && listed("Has", held("item").map((item) => item.name + (item.quantity > 1 ? ` ×${item.quantity}` : ""))),
    hasSheet && listed("Left", Object.entries(one.resources).map((pair) => pair.join(" ×"))),
    hasSheet && listed("Effects", [...new Set(held("effect").map((effect) => effect.name))]));
  sheet.open = opened.has(name);
  sheet.ontoggle = () => (sheet.open ? opened.add(name) : opened.delete(name));
  return sheet;
}

function stageOf(replay, step, view) {
  const now = replay.after(step), story = replay.rows("story").get("now"), scene = replay.rows("scene").get("now") ?? {};
  const events = (replay.stepsOf.get(step) ?? []).filter((event) => sees(view, event[3]));
  const isFight = !story || story.phase === "combat", order = isFight ? scene.order ?? [] : [];
  const effects = [...replay.rows("effect").values()];
  const isHidden = (name, one) => isPlayer(view) && one.side === "foes" && effects.some((each) => each.holder === name && each.name === "Hidden");
  const place = (name) => (order.includes(name) ? order.indexOf(name) : order.length);
  const everyone = [...replay.rows("creature")].filter(([, one]) => !one.marks.offstage).sort(([one], [other]) => place(one) - place(other));
  const deeds = events.map((event) => event[5] ?? {}), [, seat, role] = replay.proposalsOf.get(step)?.[0] ?? [];
  const acting = role === "player" ? seat : role === "monster" && deeds.find((deed) => deed.actor)?.actor;
  const parts = [];
  const picture = mediaOf(replay)?.pictures[now.room?.seq ?? 0];
  if (picture) parts.push(Object.assign(make("img", "scene"), { src: `media/${picture}`, alt: now.room?.name ?? replay.title }));
  if (isFight && now.map) {
    const lasts = (zone) => effects.some((each) => each.spell === zone.spell && each.source === zone.actor && each.at);
    const visible = new Map(everyone.filter(([name, one]) => !isHidden(name, one)));
    const [drawn, key] = battleMap(now.map, visible, acting, deeds, [...now.areas.values()].filter(lasts));
    parts.push(drawn, make("p", "key", key));
  } else if (now.chapter && story.room) {
    parts.push(roomMap(now.chapter.rooms, (name) => replay.rows("room").get(name)?.visits, story.room, !isPlayer(view)));
    if (now.world) parts.push(worldMap(now.world, now.chapter.place));
  }
  const quests = [...replay.rows("quest")].filter(([, one]) => one.status === "active").map(([name]) => name);
  const where = [story?.room, isFight ? scene.round && `round ${scene.round}` : story.phase].filter(Boolean).join(", ");
  return make("section", "", make("h2", "", where || "The table"), parts,
    make("h2", "", order.length ? "In order of initiative" : "The party"),
    make("div", "sheets", everyone.map(([name, one]) => sheetOf(replay, name, one, view, name === acting))),
    quests.length > 0 && make("p", "dim", `Quest: ${quests.join("; ")}`));
}

function callsOf(replay, step, view) {
  if (!replay.called.includes(step)) return make("p", "dim", step ? "No model was called at this step." : "");
  const calls = make("details", "calls", make("summary", "", "The prompts and replies behind this step"));
  calls.ontoggle = async () => {
    if ((showsPrompts = calls.open) && calls.children.length === 1) {
      const file = await load(`${replay.name}-calls-${Math.floor(step / index.stepsAFile)}`);
      const own = file.calls.filter((call) => call.step === step && isOwn(view, call.seat));
      if (!own.length) calls.append(make("p", "dim", "They are another seat's."));
      for (const call of own) {
        const tokens = call.input_tokens === null ? "" : `, ${call.input_tokens} tokens in, ${call.output_tokens} out`;
        calls.append(make("h3", "", `${call.seat} as ${call.role}, attempt ${call.attempt}: ${call.model}${tokens}`));
        for (const { role, content, ...rest } of call.message_ids.map((id) => file.parts[id])) {
          calls.append(make("div", "dim", role), make("pre", "", content, Object.keys(rest).length > 0 && `\n${JSON.stringify(rest)}`));
        }
        calls.append(make("div", "dim", call.error ? "error" : "reply"), make("pre", "reply", call.error ?? call.reply));
      }
    }
  };
  calls.open = showsPrompts;
  return calls;
}

function paneOf(replay, wanted, view) {
  const step = Math.min(wanted, replay.last), { table } = replay, first = Math.max(step - STEPS_BEFORE, 0);
  const steps = Array.from({ length: step - first + 1 }, (_, place) => stepOf(replay, first + place, view, first + place === step));
  const end = table.status === "finished" ? table.outcome.replace("_", " ") : table.error ? `failed: ${table.error}` : "unfinished";
  const whose = replay.name === "parent" ? `The parent: table ${table.table_id} of ${index.fork.parent}` : `Table ${table.table_id}`;
  const forked = index.fork && replay.name !== "parent" && `forked at step ${index.fork.step}`;
  const about = [whose, table.condition !== "default" && table.condition, forked, `${table.steps} steps`, end];
  return make("article", "pane", make("h1", "", replay.title), make("p", "about", about.filter(Boolean).join(" · ")),
    make("div", "columns", stageOf(replay, step, view),
      make("section", "", make("h2", "", "What happened"), steps, wanted > step && make("p", "dim", "This table has ended."), callsOf(replay, step, view))));
}

let index, media, showsPrompts = false, shown = [];
const replays = new Map(), opened = new Set(), ambience = new Audio(), voice = new Audio();
const mediaOf = (replay) => media?.[replay.name];
const current = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const stepNow = () => Math.min(Math.max(Math.trunc(Number(current().step)) || 0, 0), Number(byId("slider").max));

function address(changes) {
  return `#${new URLSearchParams(Object.entries({ ...current(), ...changes }).filter(([, value]) => value !== ""))}`;
}

function go(changes) {
  // Not a new entry of the history for each step, so that Back returns to the report.
  location.replace(address(changes));
}

function fill(select, options, chosen) {
  const wanted = JSON.stringify(options);
  if (select.dataset.options !== wanted) select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
  select.dataset.options = wanted;
  select.value = chosen;
}

function play(replay, step) {
  const sounds = byId("sound").checked ? mediaOf(replay) : null, loop = sounds?.loops[replay.now.room?.seq ?? 0];
  if (ambience.dataset.file !== loop) loop ? Object.assign(ambience, { src: `media/${loop}`, loop: true, volume: 0.35, autoplay: true }) : ambience.pause();
  ambience.dataset.file = loop;
  const lines = (replay.stepsOf.get(step) ?? []).flatMap((event) => sounds?.voices[event[5]?.seq] ?? []);
  voice.pause();
  voice.onended = () => lines.length && Object.assign(voice, { src: `media/${lines.shift()}`, autoplay: true });
  voice.onended();
}

async function show() {
  const tables = index.tables.map(([id, title]) => [`${id}`, title]);
  const others = [["", "nothing"], ...(index.fork?.found ? [["parent", "its parent"]] : []), ...tables];
  const { table = tables[0]?.[0], beside = "" } = current();
  fill(byId("table"), tables, table);
  fill(byId("beside"), others, beside);
  const names = [table, beside].filter(Boolean), stray = names.find((name) => !others.some(([id]) => id === name));
  if (stray || !table) throw new Error(`This report has no replay of table ${stray ?? ""}. Write it again with more --replays.`);
  for (const name of names) if (!replays.has(name)) replays.set(name, new Replay(name, await load(name)));
  if (table !== (current().table ?? table)) return;
  const isFirst = !shown.length && Number(current().step) > 0;
  shown = names.map((name) => replays.get(name));
  const views = [["referee", "Referee: everything"], ["dm", "The DM"], ...shown[0].party.map((name) => [`player:${name}`, name])];
  const view = views.some(([name]) => name === current().view) ? current().view : "referee";
  fill(byId("view"), views, view);
  byId("slider").max = Math.max(...shown.map((one) => one.last));
  const step = (byId("slider").value = stepNow());
  byId("place").value = `Step ${step} of ${byId("slider").max}`;
  byId("fault").disabled = !shown[0].faultSteps.length;
  byId("sound-switch").hidden = !mediaOf(shown[0]);
  byId("panes").replaceChildren(...shown.map((one) => paneOf(one, step, view)));
  document.title = `Table ${table}, step ${step}: Tablewright`;
  // Where the map is above the story, it stays in sight while stepping.
  const [stage, story] = document.querySelector(".columns").children;
  if (isFirst || stage.offsetLeft !== story.offsetLeft) story.querySelector(".now").scrollIntoView({ block: "nearest" });
  play(shown[0], step);
}

const move = (by) => go({ step: Math.min(Math.max(stepNow() + by, 0), Number(byId("slider").max)) });

function toFault(isBack) {
  const steps = shown[0]?.faultSteps ?? [];
  const next = isBack ? steps.findLast((one) => one < stepNow()) ?? steps.at(-1) : steps.find((one) => one > stepNow()) ?? steps[0];
  if (next !== undefined) go({ step: next });
}

const KEYS = {
  ArrowRight: () => move(1), ArrowLeft: () => move(-1), PageDown: () => move(10), PageUp: () => move(-10),
  Home: () => move(-Infinity), End: () => move(Infinity), f: () => toFault(false), F: () => toFault(true),
  p: () => { showsPrompts = !showsPrompts; shownOrTold(); },
  v: () => go({ view: byId("view").options[(byId("view").selectedIndex + 1) % byId("view").length].value }),
};

const tell = (error) => byId("panes").replaceChildren(make("p", "finding", error.message));
const shownOrTold = () => show().catch(tell);

async function start() {
  index = await load("index");
  media = index.hasMedia ? await load("media", "media") : null;
  byId("back").onclick = () => move(-1);
  byId("forward").onclick = () => move(1);
  byId("fault").onclick = () => toFault(false);
  byId("sound").onchange = shownOrTold;
  byId("slider").oninput = (event) => go({ step: event.target.value });
  for (const name of ["table", "beside", "view"]) byId(name).onchange = (event) => go({ [name]: event.target.value });
  addEventListener("hashchange", shownOrTold);
  addEventListener("keydown", (event) => {
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement;
    if (!isTaken && Object.hasOwn(KEYS, event.key)) event.preventDefault(), KEYS[event.key]();
  });
  await show();
}

start().catch(tell);
