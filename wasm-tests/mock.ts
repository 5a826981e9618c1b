// A model's server on this computer, which speaks all three protocols from a script.

import type { ServerResponse } from "node:http";
import { text as bodyOf } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { type Host, host } from "./site.js";

export const PROTOCOLS = {
  "OpenAI Chat Completions": "/v1/chat/completions",
  "OpenAI Responses": "/v1/responses",
  "Anthropic Messages": "/v1/messages",
};
export type Protocol = keyof typeof PROTOCOLS;

export type Answer = {
  text?: string;
  /** Makes `text` from the request. */
  reply?: (body: string) => string;
  calls?: [name: string, input: object][];
  status?: number;
  /** What happens in place of the reply's end. */
  fault?: "error" | "cut" | "malformed" | "hang";
  isUnmetered?: boolean;
};
export type Seen = { path: string; key: string; body: string; isAborted: boolean };
export type Mock = Host & {
  address: string;
  /** The last one answers every further request. */
  script: Answer[];
  seen: Seen[];
  allowsPages: boolean;
};

/** The events before the reply's end, and those of its end. Usage is 120 in and 30 out. */
function events(
  path: string,
  { text = "", calls = [], isUnmetered }: Answer,
): [object[], object[]] {
  const pieces = text.match(/.{1,12}/gsu) ?? [];
  const usage = (counts: object): object => (isUnmetered ? {} : { usage: counts });
  const made = calls.map(([name, input], at) => ({
    name,
    id: `c${at}`,
    json: JSON.stringify(input),
    at,
  }));
  if (path.endsWith("/completions")) {
    const delta = (part: object): object => ({ choices: [{ delta: part }] });
    const called = made.flatMap(({ name, id, json, at }) => [
      delta({ tool_calls: [{ index: at, id, function: { name, arguments: json.slice(0, 1) } }] }),
      delta({ tool_calls: [{ index: at, function: { arguments: json.slice(1) } }] }),
    ]);
    const end = { choices: [{ delta: {}, finish_reason: made.length ? "tool_calls" : "stop" }] };
    const counts = usage({ prompt_tokens: 120, completion_tokens: 30 });
    return [
      [...pieces.map((content) => delta({ content })), ...called],
      [end, { choices: [], ...counts }],
    ];
  }
  if (path.endsWith("/responses")) {
    const called = made.map(({ name, id, json }) => ({
      type: "response.output_item.done",
      item: { type: "function_call", call_id: id, name, arguments: json },
    }));
    const said = pieces.map((delta) => ({ type: "response.output_text.delta", delta }));
    const response = usage({ input_tokens: 120, output_tokens: 30 });
    return [[...said, ...called], [{ type: "response.completed", response }]];
  }
  const more = (index: number, delta: object): object => ({
    type: "content_block_delta",
    index,
    delta,
  });
  const called = made.flatMap(({ name, id, json, at }) => [
    {
      type: "content_block_start",
      index: at + 1,
      content_block: { type: "tool_use", id, name, input: {} },
    },
    more(at + 1, { type: "input_json_delta", partial_json: json }),
  ]);
  const start = { type: "message_start", message: usage({ input_tokens: 120, output_tokens: 1 }) };
  const end = {
    type: "message_delta",
    delta: { stop_reason: "end_turn" },
    ...usage({ output_tokens: 30 }),
  };
  const said = pieces.map((piece) => more(0, { type: "text_delta", text: piece }));
  return [
    [start, ...said, ...called],
    [end, { type: "message_stop" }],
  ];
}

async function stream(response: ServerResponse, path: string, answer: Answer): Promise<void> {
  const framed = (all: object[]): string =>
    all.map((it) => `data: ${JSON.stringify(it)}\r\n\r\n`).join("");
  const [start, end] = events(path, answer);
  const ending = {
    error: framed([{ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }]),
    malformed: "data: {not json\n\n",
    cut: 'data: {"ha',
    hang: "",
    sound: framed(end) + (path.endsWith("/completions") ? "data: [DONE]\n\n" : ""),
  };
  const bytes = Buffer.from(framed(start) + ending[answer.fault ?? "sound"]);
  response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
  // One cut falls inside the first character that has several bytes, and the others anywhere.
  const inside = bytes.findIndex((byte) => byte > 127) + 1;
  const cuts = [inside, 7, bytes.length >> 1, bytes.length - 3, bytes.length].sort((a, b) => a - b);
  for (const [at, cut] of cuts.entries()) {
    response.write(bytes.subarray(cuts[at - 1] ?? 0, cut));
    await pause(8);
  }
  if (answer.fault === "cut") response.destroy();
  else if (answer.fault !== "hang") response.end();
}

export async function mock(allowed: string[]): Promise<Mock> {
  const state = { script: [{ text: "OK" }] as Answer[], seen: [] as Seen[], allowsPages: true };
  const server = await host(async (request, response) => {
    if (state.allowsPages) {
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.setHeader(
        "Access-Control-Allow-Headers",
        request.headers["access-control-request-headers"] ?? "",
      );
    }
    if (request.method !== "POST") {
      response.end(JSON.stringify({ data: [{ id: "tutor", meta: { n_ctx: 16000 } }] }));
      return;
    }
    const key = String(request.headers["x-api-key"] ?? request.headers.authorization ?? "");
    const seen = { path: request.url ?? "", key, body: await bodyOf(request), isAborted: false };
    state.seen.push(seen);
    response.on("close", () => Object.assign(seen, { isAborted: !response.writableEnded }));
    const answer = (state.script.length > 1 ? state.script.shift() : state.script[0]) ?? {};
    if (answer.status)
      response
        .writeHead(answer.status)
        .end(JSON.stringify({ error: { message: `Not for ${key}` } }));
    else {
      const text = answer.reply?.(seen.body) ?? answer.text ?? "";
      await stream(response, seen.path, { ...answer, text });
    }
  });
  const origin = `http://127.0.0.1:${server.port}`;
  allowed.push(`${origin}/`);
  return Object.assign(state, server, { address: `${origin}/v1` });
}
