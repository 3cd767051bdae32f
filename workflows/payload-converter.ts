import { defaultPayloadConverter, type Payload, type PayloadConverter } from "@temporalio/common";

/** A signal that cannot be decoded would fail every later workflow task. As a plain text, it is merely malformed. */
export const payloadConverter: PayloadConverter = {
  toPayload: (value) => defaultPayloadConverter.toPayload(value),
  fromPayload<Value>(payload: Payload): Value {
    try {
      return defaultPayloadConverter.fromPayload(payload);
    } catch {
      return "(undecodable)" as Value;
    }
  },
};
