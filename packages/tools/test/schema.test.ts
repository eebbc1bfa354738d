import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { SETTINGS } from '../src/settings/schema';

test('the command ships the JSON Schema of the settings that it reads', async () => {
  const schema = `${JSON.stringify(toJsonSchema(SETTINGS), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot('../../cli/emptydesk.schema.json');
});
