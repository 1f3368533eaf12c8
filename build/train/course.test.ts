import { existsSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { runCourse } from './course.ts';
import { smallCourse } from './testing.ts';

const WORKER = new URL('testing.ts', import.meta.url);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a course that is stopped and resumed ends with the same weights as one that is not', async () => {
  const name = `test-${process.pid}`;
  const whole = await runCourse(name, smallCourse(), WORKER);
  expect(whole).not.toEqual(smallCourse().finish());

  vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ['performance'] });
  const stopped = smallCourse();
  const { learn } = stopped;
  stopped.learn = (latest, earlier, done, draw) => {
    if (done >= 0.5) throw new Error('stopped');
    vi.advanceTimersByTime(60_000);
    return learn(latest, earlier, done, draw);
  };
  await expect(runCourse(name, stopped, WORKER)).rejects.toThrow('stopped');

  const resumed = smallCourse();
  const learning = vi.spyOn(resumed, 'learn');
  expect(Buffer.compare(await runCourse(name, resumed, WORKER), whole)).toBe(0);
  expect(learning).toHaveBeenCalledTimes(resumed.rounds / 2);
  expect(existsSync(`.cache/training/${name}`)).toBe(false);
});
