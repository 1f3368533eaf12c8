import { QuaysideNetwork } from '../../../engine/games/quayside/expert/network.ts';
import { Search } from '../../../engine/games/quayside/expert/search.ts';
import type { Course } from '../course.ts';
import { layeredCourse } from '../layered-course.ts';
import { playGame, type Lesson } from './games.ts';
import { Teacher } from './teach.ts';

/** A low lambda learns fast but leaves the chances too near even, so it rises as the course goes on. */
const lambdaAt = (done: number): number => 0.65 + 0.25 * done * done;

function lengthOf(seats: number, buyOuts: boolean): Pick<Course, 'rounds' | 'gamesPerRound'> {
  return { rounds: buyOuts ? 1500 : 2400, gamesPerRound: seats === 2 ? 100 : 60 };
}

export function quaysideCourse(seats: number, buyOuts: boolean): Course<Lesson> {
  return layeredCourse({
    ...lengthOf(seats, buyOuts),
    firstRate: 0.03,
    newNetwork: () => new QuaysideNetwork(seats),
    player(network) {
      const search = new Search(network);
      return (done, draw) => playGame(search, buyOuts, lambdaAt(done), draw);
    },
    teacher(network, descent) {
      const teacher = new Teacher(network, descent);
      return (lesson: Lesson) => teacher.teach(lesson);
    },
  });
}
