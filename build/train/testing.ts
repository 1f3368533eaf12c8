// This is a few rounds of Quayside's real course. A test's worker threads run this file.
import { workerData } from 'node:worker_threads';
import { assist } from './course.ts';
import { quaysideCourse } from './quayside/course.ts';

export const smallCourse = () => ({ ...quaysideCourse(2, true), rounds: 4, gamesPerRound: 4 });

if (typeof workerData === 'string') assist(smallCourse());
