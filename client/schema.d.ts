// Made from the OpenAPI document by `npm run api-types`. Do not edit.
/* oxlint-disable */


export interface paths {
  "/health": {
    /** Whether Postgres, Temporal and a worker answer */
    get: {
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @enum {string} */
              status: "ok";
              /** @description Without it, new novels are rehearsals. */
              missingSetting: string | null;
            };
          };
        };
        /** @description Default Response */
        503: {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/metrics": {
    /** Metrics in Prometheus's text format */
    get: {
      responses: {
        /** @description The metrics */
        200: {
          content: {
            "text/plain": string;
          };
        };
      };
    };
  };
  "/novels": {
    /** List novels, newest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          place?: "library" | "shelf" | "bin" | "all";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Novel"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Start a novel */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            premise: string;
            title?: string;
            /** @description The name on the cover. */
            author?: string;
            /**
             * @description Default: the language of the premise.
             * @enum {string}
             */
            language?: "zh" | "en";
            /** @description Write Chinese in traditional characters. */
            traditional?: boolean;
            /**
             * Format: uuid
             * @description The id of a finished study, whose structure and style to borrow.
             */
            study?: string;
            /** @description standard (the default), novella, qidian, fanqie, jinjiang, or your own. */
            preset?: string;
            /** @description Changes to the preset's settings. */
            craft?: {
              /** @description Tries at bringing a draft within 15% of its length. */
              lengthRounds?: number;
              /** @description Above 1, a chapter is drafted longer and cut to no less than its length. */
              draftFactor?: number;
              polish?: {
                /** @description Rounds of scanning and rewriting the paragraphs that were hit. 0 is off. */
                rounds?: number;
                /** @description Red-line hits per 1,000 words above which a draft is polished. */
                threshold?: number;
                /** @description Polish every chapter throughout, for rhythm and natural speech. */
                whole?: boolean;
                /** @description Go through every chapter to bring its theme out. */
                theme?: boolean;
              };
              redLines?: {
                /** @description A rule with the name of a default rule takes its place. */
                add?: ({
                    name: string;
                    /** @description Matched whatever their case, and as whole words where words are spaced. */
                    phrases?: string[];
                    /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                    pattern?: string;
                    /** @description Something that the pattern finds, by which the studio lists it. */
                    example?: string;
                    /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                    exempt?: string[];
                    /**
                     * @description The ending is the text's last two paragraphs.
                     * @enum {string}
                     */
                    where?: "anywhere" | "ending";
                    /** @description What the polisher should do instead. */
                    advice?: string;
                  })[];
                /** @description Names of default rules. */
                remove?: string[];
                /** @description Words within which no rule's hit counts. */
                exempt?: string[];
                skipDialogue?: boolean;
                contract?: string[];
              };
              dials?: {
                [key: string]: "less" | "usual" | "more";
              };
              passScore?: number;
              /** @description A chapter without a hook fails. */
              hooks?: boolean;
              /** @description This many chapters without a payoff are a drought. */
              payoffEvery?: number | null;
              /** @description Titles, blurb and tags are offered at the foundation. */
              listing?: boolean;
              sensitivity?: {
                enabled?: boolean;
                /** @description The platform's content rules. */
                rules?: string[];
              };
              investigate?: {
                /** @description A warning of the checker's under one of these rules goes to an investigator. */
                tags?: ("character" | "knowledge" | "timeline" | "world" | "detail" | "fact" | "device" | "reveal" | "plan" | "point-of-view" | "override" | "litter")[];
                /** @description Investigations of one draft. */
                most?: number;
                /** @description Calls of one investigator. */
                steps?: number;
                /** @description 1 means that an investigator hands nothing on. */
                depth?: number;
                /** @description Once one question has taken this many, the next call must answer it. */
                tokens?: number;
                tools?: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
              };
              quotas?: {
                /** @description The fewest fact cards. */
                cards?: number;
                /** @description The fewest threads in the plot. */
                threads?: number;
                mainCharacters?: number | null;
                supportingCharacters?: number | null;
                /** @description In each chapter. */
                scenes?: number | null;
              };
              audit?: {
                /** @description The fewest paragraphs in a chapter. */
                completeness?: number | null;
                /** @description The least share of the planned length. */
                length?: number | null;
                dialogue?: {
                  least: number;
                  most: number;
                } | null;
                /** @description The least share of protagonists who change. */
                arcs?: number | null;
                cards?: number | null;
                /** @description The fewest that are planted and resolved. */
                threads?: number | null;
                /** @description The most contradictions. */
                continuity?: number | null;
                /** @description The most flagged passages. */
                sensitivity?: number | null;
                /** @description The least share of chapters that bear on the theme. */
                theme?: number | null;
                /** @description The least share of fact cards with a source. */
                sourcing?: number | null;
                /** @description The most slips. */
                pointOfView?: number | null;
                /** @description The fewest senses in a chapter's key scene. */
                senses?: number | null;
              };
              /** @description Standing advice, by agent. */
              guidance?: {
                [key: string]: string[];
              };
              /** @description What the first three chapters must do together. */
              opening?: string[];
              genre?: {
                names: string[];
                /** @default [] */
                tropes?: string[];
                /** @default [] */
                ladders?: {
                    name: string;
                    steps: string[];
                  }[];
                /** @default [] */
                pacing?: string[];
                /** @default [] */
                taboos?: string[];
                /** @default [] */
                scenes?: {
                    cues: string[];
                    prompt: string;
                  }[];
              } | null;
            };
            /** @description For the researcher. */
            sources?: {
                title: string;
                text: string;
                url?: string;
              }[];
            genre?: string;
            /** @description Default: 12. */
            chapters?: number;
            /** @description Default: 2500 in zh, 1800 in en. */
            wordsPerChapter?: number;
            /** @description The author's own, kept verbatim. It outranks what the agents invent. */
            material?: {
              characters?: string | string[];
              outline?: string | string[];
              notes?: string | string[];
              sample?: string | string[];
              avoid?: string | string[];
              /** @description For those who plot and check. The writer never sees them. */
              secrets?: string | ((string | ({
                  text: string;
                  /** @description The chapter in which it comes out. From there on, plans may tell it. */
                  revealIn?: number | null;
                }))[]);
            };
            /** @description Default: free, in which each arc finds its own shape. */
            structure?: string;
            /** @description A serial that does not wind up at its chapter count. */
            openEnded?: boolean;
            /**
             * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
             * @enum {string}
             */
            proposals?: "unverified" | "all";
            /**
             * @description Whether what comes in over MCP waits for the author. Default: it does.
             * @enum {string}
             */
            outsideAgents?: "propose" | "write";
            /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
            context?: ("standard" | "lean") | number;
            checkpoints?: false | {
              /** @description Choose among the conceptions before anything is built. Default: false. */
              conception?: boolean;
              foundation?: boolean;
              /** @description 0 means never. */
              everyChapters?: number;
              plans?: boolean;
              final?: boolean;
            };
            /** @enum {string} */
            onBlocked?: "wait" | "continue";
            budget?: {
              /** @description Input plus output, over the novel's life. */
              tokens?: number | null;
              /** @description In the currency of the prices in longhand.yaml. */
              cost?: number | null;
            };
            pace?: {
              /** @description Rest once this many chapters are written beyond the released ones. */
              buffer?: number | null;
              /** @description Write no more chapters than this in any 24 hours. */
              perDay?: number | null;
            };
            start?: boolean;
            rehearsal?: boolean;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}": {
    /** Read a novel */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Stop a novel and move it to the bin */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Change the title, the author's name, the blurb, or what outside agents may do */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            title?: string;
            author?: string | null;
            blurb?: string | null;
            /**
             * @description Whether what comes in over MCP waits for the author. Default: it does.
             * @enum {string}
             */
            outsideAgents?: "propose" | "write";
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/approve": {
    /** Answer the open checkpoint, and go on */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": ({
            /** @description "all" means every pending proposal that the other list does not name. */
            proposals?: {
              accept?: "all" | string[];
              reject?: "all" | string[];
            };
            /** @description The checkpoint that this answers. It protects against a late repeat. */
            checkpointId?: string;
            /** @description At the foundation: which of the listing's titles to take. */
            title?: number;
            /** @description At the foundation: the sample opening that sets the voice. */
            opening?: number;
            /** @description At the conception: a number; or `number` and the parts that you change; or your own, of which only `story` is needed. */
            conception?: number | {
              story?: string;
              engine?: string;
              cost?: string;
              promise?: string;
              hidden?: string;
              lasts?: string;
              number?: number;
            };
          }) | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              commandId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/override": {
    /** Redo the work under review, or direct work to come */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            text: string;
            chapter?: number;
            character?: string;
            /** @enum {string} */
            agent?: "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
            forbid?: string[];
            require?: string[];
            /** @description Default: true when work waits for review and no scope is named. */
            redo?: boolean;
            /** @description Keep it for all later work too. */
            standing?: boolean;
            /** @description The checkpoint that this answers. It protects against a late repeat. */
            checkpointId?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              commandId: string;
              id: string;
              /** @enum {string} */
              effect: "redo" | "stored";
              /** @description With what code read in the text. The guards enforce both lists. */
              forbid: string[];
              require: string[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/pause": {
    /** Stop until resumed */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              commandId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/resume": {
    /** Go on with a paused, idle, cancelled or completed novel, or change its limits */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": ({
            /** @description The new total. */
            chapters?: number;
            /** @description Replaces the limits that it names; null lifts one. */
            budget?: {
              /** @description Input plus output, over the novel's life. */
              tokens?: number | null;
              /** @description In the currency of the prices in longhand.yaml. */
              cost?: number | null;
            };
            /** @description Replaces the limits that it names; null lifts one. */
            pace?: {
              /** @description Rest once this many chapters are written beyond the released ones. */
              buffer?: number | null;
              /** @description Write no more chapters than this in any 24 hours. */
              perDay?: number | null;
            };
            checkpoints?: false | {
              /** @description Choose among the conceptions before anything is built. Default: false. */
              conception?: boolean;
              foundation?: boolean;
              /** @description 0 means never. */
              everyChapters?: number;
              plans?: boolean;
              final?: boolean;
            };
            /** @enum {string} */
            onBlocked?: "wait" | "continue";
            /** @description False has a serial wind up at its chapter count. */
            openEnded?: boolean;
            /**
             * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
             * @enum {string}
             */
            proposals?: "unverified" | "all";
            /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
            context?: ("standard" | "lean") | number;
            rehearsal?: boolean;
          }) | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              commandId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/retry": {
    /** Try the provider now, if the novel is waiting for it */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              commandId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/cancel": {
    /** Stop, keeping all that is written */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              commandId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/commands": {
    /** List the commands received, in the order of their effect */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  id: string;
                  seq: number;
                  name: string;
                  body: unknown;
                  /** @description Why a raw signal had no effect. */
                  dropped: string | null;
                  /** Format: date-time */
                  receivedAt: string;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/checkpoint": {
    /** The open checkpoint, with the work to judge and the ways to answer */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
              /** @enum {string} */
              kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
              chapter: number | null;
              reason: string;
              /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
              cause?: components["schemas"]["Cause"] | null;
              development?: components["schemas"]["Development"];
              foundation?: {
                /** @description It rises with each of the author's edits. Send it as `baseVersion`. */
                version: number;
                premise: string;
                charter?: {
                  /** @description It gives the book's secrets away. */
                  conception?: {
                    story: string;
                    engine: string;
                    cost: string;
                    promise: string;
                    hidden: string;
                    lasts: string;
                  };
                  title: string;
                  logline: string;
                  theme: string;
                  coreConflict: string;
                  pointOfView: string;
                  tense: string;
                  tone: string;
                  /** @default [] */
                  givens: string[];
                  /** @default [] */
                  bannedWords: string[];
                };
                own: components["schemas"]["OwnCharter"];
                development?: components["schemas"]["Development"];
                /** @description The whole book in prose, from which the rest was first filled in. */
                treatment?: string;
                world?: {
                  powerSystem: string;
                  /** @default [] */
                  ladders: {
                      name: string;
                      steps: string[];
                    }[];
                  geography: {
                      name: string;
                      description: string;
                    }[];
                  /** @default [] */
                  factions: {
                      name: string;
                      description: string;
                    }[];
                  history: string;
                  /** @default [] */
                  rules: string[];
                  conflict: string;
                };
                cast?: {
                  characters: ({
                      name: string;
                      /** @default [] */
                      aliases: string[];
                      /** @enum {string} */
                      role: "protagonist" | "antagonist" | "supporting";
                      description: string;
                      traits: string[];
                      desire: string;
                      fear: string;
                      sampleLines: string[];
                      formsOfAddress: string;
                      underPressure: string;
                      atEase: string;
                      never: string;
                      arc: string;
                      /** @default */
                      rank: string;
                    })[];
                  /** @default [] */
                  relationships: {
                      from: string;
                      to: string;
                      nature: string;
                    }[];
                };
                style?: {
                  rules: string[];
                  openings: {
                      manner: string;
                      text: string;
                    }[];
                };
                plot?: {
                  ending: string;
                  volumes: {
                      title: string;
                      summary: string;
                      from: number;
                      to: number;
                    }[];
                  threads: {
                      name: string;
                      setup: string;
                      payoff: string;
                      plantIn: number;
                      /** @default 0 */
                      dueFrom: number;
                      dueBy: number;
                    }[];
                  /** @description Where the story that this ending closes began. */
                  from: number;
                  /** @description The length of the book that this plot was made for. */
                  total: number;
                  openEnded: boolean;
                  /** @description The author has since reordered the outlines, which its words do not know. */
                  isRearranged?: boolean;
                };
                listing?: {
                  titles: string[];
                  blurb: string;
                  tags: string[];
                };
                outline: {
                    /** @default */
                    title: string;
                    summary: string;
                    /**
                     * @description What the reader is given to enjoy in it, if anything.
                     * @default
                     */
                    payoff: string;
                    /**
                     * @description The threads that it is to pay off, by name.
                     * @default []
                     */
                    resolve: string[];
                    chapter: number;
                  }[];
              };
              /** @description The foundation's cast, world and threads as the bible has them now, with the author's edits. */
              founded?: {
                entities: components["schemas"]["Entity"][];
                threads: components["schemas"]["Thread"][];
              };
              arc?: components["schemas"]["Arc"];
              plan?: {
                title: string;
                /** @default */
                stage: string;
                /**
                 * @default rise
                 * @enum {string}
                 */
                beat: "set-up" | "rise" | "climax" | "fall";
                /** @default false */
                breather: boolean;
                /**
                 * @description Keys of earlier events.
                 * @default []
                 */
                causes: string[];
                goal: string;
                /**
                 * @default people
                 * @enum {string}
                 */
                conflictKind: "people" | "world" | "self";
                /** @default */
                conflict: string;
                /** @default [] */
                cast: ({
                    name: string;
                    /** @default */
                    mood: string;
                    /**
                     * @default present
                     * @enum {string}
                     */
                    appears: "present" | "memory" | "ghost" | "returned";
                  })[];
                scenes: {
                    /** @default */
                    setting: string;
                    /** @description Whom it is told through. */
                    viewpoint?: string;
                    action: string;
                    /** @default [] */
                    details: string[];
                  }[];
                /** @default */
                climax: string;
                /** @default */
                twist: string;
                /** @description Whose understanding changes, and how. */
                insight: {
                  /** @default */
                  who: string;
                  /** @default */
                  learns: string;
                };
                /**
                 * @description What it leaves for later chapters to grow from.
                 * @default
                 */
                seed: string;
                /** @description How it is to differ from the chapters before. */
                unlike?: string;
                /** @description What the reader learns. */
                learns?: string;
                /** @description What the writer is to know, and the reader not yet. */
                withheld?: string;
                /** @default [] */
                plant: string[];
                /** @description What its plants will come to mean. */
                meanings?: {
                    name: string;
                    means: string;
                  }[];
                /** @default [] */
                resolve: string[];
                /**
                 * @description Whose rank leaps or falls here, which the guard then allows.
                 * @default []
                 */
                leaps: string[];
                /**
                 * @default question
                 * @enum {string}
                 */
                endingKind: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
                /** @default */
                ending: string;
              };
              /** @description The first 200 that are pending. */
              proposals: components["schemas"]["Proposal"][];
              draft?: {
                title: string;
                text: string;
                findings: ({
                    /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
                    by: string;
                    rule: string;
                    /** @enum {string} */
                    severity: "warning" | "blocker";
                    /** @description Null for a fault of the whole chapter, or something missing from it. */
                    start: number | null;
                    end: number | null;
                    quote: string;
                    message: string;
                    fix: string;
                    /**
                     * @description Whether rewriting the paragraph would mend it.
                     * @enum {string}
                     */
                    reach: "passage" | "chapter";
                    /** @description The earlier words that it contradicts, if they were found in the book. */
                    earlier?: {
                      chapter: number;
                      quote: string;
                    };
                  })[];
                score?: number | null;
                /** @description Of a chapter that is in the book. */
                version?: number;
              };
              /** @description The editor's advice for the chapter after. */
              notes?: {
                /** @default */
                plan: string;
                /** @default */
                prose: string;
              };
              audit?: {
                passed: boolean;
                metrics: ({
                    name: string;
                    /** @enum {string} */
                    status: "pass" | "fail" | "not-applicable";
                    value: number | null;
                    threshold: {
                      least?: number;
                      most?: number;
                    } | null;
                    /** @description What the value counts, or why the metric does not apply. */
                    reason: string;
                    /** @description Those that a fail concerns. */
                    chapters: number[];
                  })[];
                revisions: ({
                    chapter: number;
                    /**
                     * @description A chapter that the author wrote, approved or released is only proposed: an override with `redo` has it done.
                     * @enum {string}
                     */
                    status: "due" | "tried" | "proposed";
                    findings: ({
                        /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
                        by: string;
                        rule: string;
                        /** @enum {string} */
                        severity: "warning" | "blocker";
                        /** @description Null for a fault of the whole chapter, or something missing from it. */
                        start: number | null;
                        end: number | null;
                        quote: string;
                        message: string;
                        fix: string;
                        /**
                         * @description Whether rewriting the paragraph would mend it.
                         * @enum {string}
                         */
                        reach: "passage" | "chapter";
                        /** @description The earlier words that it contradicts, if they were found in the book. */
                        earlier?: {
                          chapter: number;
                          quote: string;
                        };
                      })[];
                  })[];
              };
              /** @description Every fifth chapter: what to hold the book against. */
              reflection?: {
                theme: string;
                arcs: {
                    name: string;
                    intended: string;
                    lately: string[];
                  }[];
              };
              story?: {
                storySoFar: string | null;
                relationships: ({
                    id: string;
                    /** @description True once this chapter has ended; 0 is before the story. */
                    since: number;
                    /** @enum {string} */
                    source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                    quote: string | null;
                    from: string;
                    to: string;
                    nature: string;
                  })[];
                ranks: {
                    name: string;
                    rank: string;
                  }[];
                openThreads: components["schemas"]["Thread"][];
              };
              actions: ({
                  /** @enum {string} */
                  name: "approve" | "redo" | "direct-next";
                  /** @description POST here. */
                  path: string;
                  body: {
                    [key: string]: unknown;
                  };
                  /** @description Fields to add to the body. */
                  needs: string[];
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/events": {
    /** Follow a novel as server-sent events */
    get: {
      parameters: {
        query?: {
          /** @description For a client that cannot set Last-Event-ID. */
          after?: number;
        };
        header?: {
          "last-event-id"?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description The `data` of each event */
        200: {
          content: {
            "text/event-stream": ({
              /** @enum {string} */
              type: "status";
              /** @enum {string} */
              status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
            }) | ({
              /** @enum {string} */
              type: "step";
              agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
              chapter: number | null;
              round: number;
              /** @enum {string} */
              state: "started" | "thinking" | "finished";
            }) | {
              /** @enum {string} */
              type: "prose";
              chapter: number;
              text: string;
            } | {
              /** @enum {string} */
              type: "reset";
              chapter: number;
            } | {
              /** @enum {string} */
              type: "chapter";
              chapter: number;
              version: number;
              title: string;
              words: number;
              passed: boolean;
            } | ({
              /** @enum {string} */
              type: "checkpoint";
              checkpoint: {
                id: string;
                /** @enum {string} */
                kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
                chapter: number | null;
                reason: string;
                /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
                cause?: components["schemas"]["Cause"] | null;
              };
            }) | ({
              /** @enum {string} */
              type: "command";
              id: string;
              name: string;
              dropped: string | null;
            }) | ({
              /** @enum {string} */
              type: "job";
              jobId: string;
              /** @enum {string} */
              kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
              /** @enum {string} */
              status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
              done: number;
              steps: number;
            }) | {
              /** @enum {string} */
              type: "job-text";
              jobId: string;
              step: number;
              keep: number;
              text: string;
            } | {
              /** @enum {string} */
              type: "override";
              id: string;
            } | {
              /** @enum {string} */
              type: "impact";
              id: string;
              chapter: number;
            } | ({
              /** @enum {string} */
              type: "order";
              from: number | null;
              to: number | null;
            }) | {
              /** @enum {string} */
              type: "rewind";
              toChapter: number;
              shelfId: string;
            } | ({
              /** @enum {string} */
              type: "provider";
              wait: components["schemas"]["ProviderWait"] | null;
              jobId?: string;
            }) | {
              /** @enum {string} */
              type: "warning";
              message: string;
              cause?: components["schemas"]["Cause"];
            };
          };
        };
        /** @description The novel is over, and has no later event. An EventSource stops reconnecting. */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/jobs/{jobId}/events": {
    /** Follow a job as server-sent events */
    get: {
      parameters: {
        query?: {
          /** @description For a client that cannot set Last-Event-ID. */
          after?: number;
        };
        header?: {
          "last-event-id"?: number;
        };
        path: {
          jobId: string;
        };
      };
      responses: {
        /** @description The `data` of each event */
        200: {
          content: {
            "text/event-stream": ({
              /** @enum {string} */
              type: "status";
              /** @enum {string} */
              status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
            }) | ({
              /** @enum {string} */
              type: "step";
              agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
              chapter: number | null;
              round: number;
              /** @enum {string} */
              state: "started" | "thinking" | "finished";
            }) | {
              /** @enum {string} */
              type: "prose";
              chapter: number;
              text: string;
            } | {
              /** @enum {string} */
              type: "reset";
              chapter: number;
            } | {
              /** @enum {string} */
              type: "chapter";
              chapter: number;
              version: number;
              title: string;
              words: number;
              passed: boolean;
            } | ({
              /** @enum {string} */
              type: "checkpoint";
              checkpoint: {
                id: string;
                /** @enum {string} */
                kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
                chapter: number | null;
                reason: string;
                /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
                cause?: components["schemas"]["Cause"] | null;
              };
            }) | ({
              /** @enum {string} */
              type: "command";
              id: string;
              name: string;
              dropped: string | null;
            }) | ({
              /** @enum {string} */
              type: "job";
              jobId: string;
              /** @enum {string} */
              kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
              /** @enum {string} */
              status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
              done: number;
              steps: number;
            }) | {
              /** @enum {string} */
              type: "job-text";
              jobId: string;
              step: number;
              keep: number;
              text: string;
            } | {
              /** @enum {string} */
              type: "override";
              id: string;
            } | {
              /** @enum {string} */
              type: "impact";
              id: string;
              chapter: number;
            } | ({
              /** @enum {string} */
              type: "order";
              from: number | null;
              to: number | null;
            }) | {
              /** @enum {string} */
              type: "rewind";
              toChapter: number;
              shelfId: string;
            } | ({
              /** @enum {string} */
              type: "provider";
              wait: components["schemas"]["ProviderWait"] | null;
              jobId?: string;
            }) | {
              /** @enum {string} */
              type: "warning";
              message: string;
              cause?: components["schemas"]["Cause"];
            };
          };
        };
        /** @description The job is over, and has no later event. An EventSource stops reconnecting. */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/events": {
    /** Follow several novels on one connection, whatever their status */
    get: {
      parameters: {
        query: {
          /** @description `<novel's id>:<id of the last event that you have>`, with commas between. */
          novels: string;
        };
      };
      responses: {
        /** @description The `data` of each event */
        200: {
          content: {
            "text/event-stream": {
              novelId: string;
              id: number;
              event: ({
                /** @enum {string} */
                type: "status";
                /** @enum {string} */
                status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
              }) | ({
                /** @enum {string} */
                type: "step";
                agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
                chapter: number | null;
                round: number;
                /** @enum {string} */
                state: "started" | "thinking" | "finished";
              }) | {
                /** @enum {string} */
                type: "prose";
                chapter: number;
                text: string;
              } | {
                /** @enum {string} */
                type: "reset";
                chapter: number;
              } | {
                /** @enum {string} */
                type: "chapter";
                chapter: number;
                version: number;
                title: string;
                words: number;
                passed: boolean;
              } | ({
                /** @enum {string} */
                type: "checkpoint";
                checkpoint: {
                  id: string;
                  /** @enum {string} */
                  kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
                  chapter: number | null;
                  reason: string;
                  /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
                  cause?: components["schemas"]["Cause"] | null;
                };
              }) | ({
                /** @enum {string} */
                type: "command";
                id: string;
                name: string;
                dropped: string | null;
              }) | ({
                /** @enum {string} */
                type: "job";
                jobId: string;
                /** @enum {string} */
                kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
                /** @enum {string} */
                status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
                done: number;
                steps: number;
              }) | {
                /** @enum {string} */
                type: "job-text";
                jobId: string;
                step: number;
                keep: number;
                text: string;
              } | {
                /** @enum {string} */
                type: "override";
                id: string;
              } | {
                /** @enum {string} */
                type: "impact";
                id: string;
                chapter: number;
              } | ({
                /** @enum {string} */
                type: "order";
                from: number | null;
                to: number | null;
              }) | {
                /** @enum {string} */
                type: "rewind";
                toChapter: number;
                shelfId: string;
              } | ({
                /** @enum {string} */
                type: "provider";
                wait: components["schemas"]["ProviderWait"] | null;
                jobId?: string;
              }) | {
                /** @enum {string} */
                type: "warning";
                message: string;
                cause?: components["schemas"]["Cause"];
              };
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/draft": {
    /** The chapter under way, for a client that joins the events midway */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description The prose streamed so far. */
              draft: {
                chapter: number;
                text: string;
              } | null;
              /** @description The latest `step` events, oldest first. */
              steps: (({
                  /** @enum {string} */
                  type: "status";
                  /** @enum {string} */
                  status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
                }) | ({
                  /** @enum {string} */
                  type: "step";
                  agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
                  chapter: number | null;
                  round: number;
                  /** @enum {string} */
                  state: "started" | "thinking" | "finished";
                }) | {
                  /** @enum {string} */
                  type: "prose";
                  chapter: number;
                  text: string;
                } | {
                  /** @enum {string} */
                  type: "reset";
                  chapter: number;
                } | {
                  /** @enum {string} */
                  type: "chapter";
                  chapter: number;
                  version: number;
                  title: string;
                  words: number;
                  passed: boolean;
                } | ({
                  /** @enum {string} */
                  type: "checkpoint";
                  checkpoint: {
                    id: string;
                    /** @enum {string} */
                    kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
                    chapter: number | null;
                    reason: string;
                    /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
                    cause?: components["schemas"]["Cause"] | null;
                  };
                }) | ({
                  /** @enum {string} */
                  type: "command";
                  id: string;
                  name: string;
                  dropped: string | null;
                }) | ({
                  /** @enum {string} */
                  type: "job";
                  jobId: string;
                  /** @enum {string} */
                  kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
                  /** @enum {string} */
                  status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
                  done: number;
                  steps: number;
                }) | {
                  /** @enum {string} */
                  type: "job-text";
                  jobId: string;
                  step: number;
                  keep: number;
                  text: string;
                } | {
                  /** @enum {string} */
                  type: "override";
                  id: string;
                } | {
                  /** @enum {string} */
                  type: "impact";
                  id: string;
                  chapter: number;
                } | ({
                  /** @enum {string} */
                  type: "order";
                  from: number | null;
                  to: number | null;
                }) | {
                  /** @enum {string} */
                  type: "rewind";
                  toChapter: number;
                  shelfId: string;
                } | ({
                  /** @enum {string} */
                  type: "provider";
                  wait: components["schemas"]["ProviderWait"] | null;
                  jobId?: string;
                }) | {
                  /** @enum {string} */
                  type: "warning";
                  message: string;
                  cause?: components["schemas"]["Cause"];
                })[];
              /** @description Follow the events from here to keep both up to date. */
              lastEventId: number;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/contents": {
    /** The whole table of contents */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              chapters: ({
                  /** @description No edit or move changes it. */
                  id: string;
                  number: number;
                  label: string;
                  /** @description The heading of the volume that it opens, in an imported book. */
                  volume: string | null;
                  title: string;
                  words: number;
                  /** @description The author wrote or edited it, and the agents have not written it since. */
                  hasOwnWords: boolean;
                  /**
                   * Format: date-time
                   * @description Of the current version.
                   */
                  createdAt: string;
                })[];
              /** @description Those of an imported book, and then those of the plot, written or not. */
              volumes: {
                  /** @description The chapter that opens it. */
                  from: number;
                  title: string;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters": {
    /** List chapters */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  /** @description No edit or move changes it. */
                  id: string;
                  number: number;
                  label: string;
                  /** @description The heading of the volume that it opens, in an imported book. */
                  volume: string | null;
                  title: string;
                  words: number;
                  version: number;
                  /**
                   * @description Who wrote what is new in this version.
                   * @enum {string}
                   */
                  author: "model" | "author";
                  /** @enum {string} */
                  via: "run" | "edit" | "import" | "revision" | "restore" | "rename" | "outside" | "split" | "join";
                  /** @description False for a draft that was accepted although it had blockers. */
                  passed: boolean;
                  /** @description False until the archivist has read an author's text into the bible. */
                  read: boolean;
                  released: boolean;
                  locked: boolean;
                  createdAt: string;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Insert a chapter */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The chapter that it follows; 0 puts it first. */
            after: number;
            title?: "" | string;
            text: string;
            /**
             * @description On the border between two volumes: the one that it joins.
             * @enum {string}
             */
            side?: "earlier" | "later";
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/labels": {
    /** What a sentence calls each chapter, written or coming. A prologue sets that apart from its position */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description By position, to 300 past the last that is planned. */
              labels: string[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/growth": {
    /** The book's length over time */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description Oldest first, thinned to 500. */
              points: {
                  /** Format: date-time */
                  at: string;
                  words: number;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}": {
    /** Read a chapter */
    get: {
      parameters: {
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit a chapter, or write the next by hand */
    put: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            text: string;
            /** @description Left out, it stays as it is. */
            title?: "" | string;
            /** @description The version that was edited; 0 creates the next chapter. */
            baseVersion: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Delete a chapter, which can be brought back */
    delete: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/move": {
    /** Move a chapter */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Its new number. */
            to: number;
            /**
             * @description On the border between two volumes: the one that it joins.
             * @enum {string}
             */
            side?: "earlier" | "later";
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/split": {
    /** Split a chapter in two, and get the first part */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The offset in `text`, in UTF-16 units, at which the second part begins. */
            at: number;
            /** @description Of the second part. */
            title?: "" | string;
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/join": {
    /** Take the next chapter into this one */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/deleted-chapters": {
    /** List deleted chapters, the latest first */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: {
                  id: string;
                  label: string;
                  title: string;
                  words: number;
                  text: string;
                  /** @description Its text went into the chapter before it. */
                  joined: boolean;
                  /** Format: date-time */
                  deletedAt: string;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/deleted-chapters/{entryId}/restore": {
    /** Bring a deleted chapter back */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Default: the chapter that it followed. */
            after?: number;
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/versions": {
    /** List a chapter's versions, oldest first, those that a rewind took out included */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Chapter"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/diff": {
    /** Compare two versions, paragraph by paragraph */
    get: {
      parameters: {
        query?: {
          /** @description Default: the version before `to`. 0 is nothing. */
          from?: number;
          /** @description Default: the current version. */
          to?: number;
        };
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              from: number;
              to: number;
              paragraphs: ({
                  /** @enum {string} */
                  change: "kept" | "added" | "removed";
                  text: string;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/restore": {
    /** Bring an old version back, as the newest */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            version: number;
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/authorship": {
    /** How many words of each chapter a model wrote, and how many a person */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: {
                  model: number;
                  person: number;
                  /** @description From a file, whose origin Longhand cannot know. */
                  imported: number;
                  chapter: number;
                  label: string;
                  words: number;
                  modelShare: number;
                }[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/draft": {
    /** Read a chapter's typing that is not yet a version */
    get: {
      parameters: {
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ChapterDraft"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /**
     * Save typing, calling no model and making no version
     * @description While the chapter after the last has a draft, the agents do not write it.
     */
    put: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            text: string;
            /** @description Left out, it stays as it is. */
            title?: string;
            /** @description The version that it was typed on. 0 for the chapter after the last. */
            baseVersion: number;
            /** @description Of the draft that it replaces, or null for none. If the chapter has another, that is a 409. */
            stamp?: string | null;
            /**
             * @description Whose the new words are, in the authorship record. Default: the author's.
             * @enum {string}
             */
            author?: "author" | "model";
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ChapterDraft"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Set a chapter's draft aside. The chapter after the last goes back to the agents */
    delete: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Done */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/working-copies/{chapterId}": {
    /** What an editor shows of a chapter: its draft, or else its current version */
    get: {
      parameters: {
        path: {
          id: string;
          chapterId: "next" | string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["WorkingCopy"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /**
     * Save typing by the chapter's id, even if that has left the book
     * @description Stale typing changes nothing, or is set aside. Either way the reply has the copy to merge it with.
     */
    put: {
      parameters: {
        path: {
          id: string;
          chapterId: "next" | string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            text: string;
            title: string;
            /** @description The version that it was typed on. 0 for the chapter after the last. */
            baseVersion: number;
            /** @description Changes with each write. Send it back, so as to overwrite nobody. */
            stamp?: string;
            /** @description Names this editor, whose writes never make its own stale. */
            writer?: string;
            /**
             * Format: date
             * @description The author's date. The words that this adds count towards it.
             */
            day?: string;
            /**
             * @default return
             * @enum {string}
             */
            ifStale?: "return" | "set-aside";
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @enum {string} */
              outcome: "saved" | "stale" | "set-aside";
              copy: components["schemas"]["WorkingCopy"];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/drafts": {
    /** List the chapters' drafts, and the typing that is set aside */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["DraftHead"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/drafts/commit": {
    /** Put drafts in the book, each as a version */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Default: every chapter's. */
            ids?: string[];
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              committed: components["schemas"]["DraftHead"][];
              /** @description They are blank, or clash with a newer version. */
              left: components["schemas"]["DraftHead"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/drafts/{entryId}": {
    /** Read a draft, set aside or not */
    get: {
      parameters: {
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
              chapterId: string | null;
              /** @description Where its chapter stands. Null if it is set aside. */
              number: number | null;
              label: string;
              title: string;
              words: number;
              setAside: ("gone" | "released" | "rewound" | "discarded" | "replaced" | "late") | null;
              /** Format: date-time */
              savedAt: string;
              text: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Delete typing that is set aside, for good */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Done */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/matches": {
    /** Find exact words through the book and its drafts */
    get: {
      parameters: {
        query: {
          /** @description Words as a reader sees them, without marks. */
          find: string;
          matchCase?: string;
          wholeWords?: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              chapters: {
                  /** @description `next` for the draft of the chapter after the last. */
                  id: string;
                  number: number;
                  label: string;
                  title: string;
                  count: number;
                  /** @description It is released, and so is left as it is. */
                  locked: boolean;
                  excerpts: {
                      before: string;
                      found: string;
                      after: string;
                    }[];
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/replace": {
    /** Replace words through the book, as drafts. Released chapters are listed and left */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Words as a reader sees them, without marks. */
            find: string;
            replacement: string;
            matchCase?: boolean;
            wholeWords?: boolean;
            /** @description Default: all. */
            chapterIds?: string[];
            /**
             * @description Whose the new words are, in the authorship record. Default: the author's.
             * @enum {string}
             */
            author?: "author" | "model";
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              chapters: {
                  /** @description `next` for the draft of the chapter after the last. */
                  id: string;
                  number: number;
                  label: string;
                  title: string;
                  count: number;
                  /** @description It is released, and so is left as it is. */
                  locked: boolean;
                  excerpts: {
                      before: string;
                      found: string;
                      after: string;
                    }[];
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/writing-days/{day}": {
    /** How many words the author typed on a day, and their target */
    get: {
      parameters: {
        path: {
          id: string;
          day: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description What the author's typing added that day, less what it took out. */
              words: number;
              /** @description 0 for none. */
              target: number;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Set the daily target, from that day on */
    put: {
      parameters: {
        path: {
          id: string;
          day: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Words a day. 0 for none. */
            target: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description What the author's typing added that day, less what it took out. */
              words: number;
              /** @description 0 for none. */
              target: number;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/review": {
    /** Have the guards, the checker and the editor review a chapter */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/findings": {
    /** List what reviews and checks have found in written chapters, and your notes */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          chapter?: number;
          status?: "open" | "confirmed" | "dismissed" | "revised" | "forwarded";
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["ChapterFinding"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/notes": {
    /** Add a note on a passage, as a confirmed finding */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            quote: string;
            /** @description Which of its occurrences is meant: the nearest to this offset. */
            start?: number;
            message: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["ChapterFinding"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/findings": {
    /** Decide on a finding that has no id yet: one of the chapter's own, or one that the guards gave */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            status: "open" | "confirmed" | "dismissed" | "forwarded";
            finding: {
              /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
              by: string;
              rule: string;
              /** @enum {string} */
              severity: "warning" | "blocker";
              /** @description Null for a fault of the whole chapter, or something missing from it. */
              start: number | null;
              end: number | null;
              quote: string;
              message: string;
              fix: string;
              /**
               * @description Whether rewriting the paragraph would mend it.
               * @enum {string}
               */
              reach: "passage" | "chapter";
              /** @description The earlier words that it contradicts, if they were found in the book. */
              earlier?: {
                chapter: number;
                quote: string;
              };
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["ChapterFinding"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/findings/{entryId}": {
    /** Confirm or dismiss a finding, or have a coming plan repair it */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            status: "open" | "confirmed" | "dismissed" | "forwarded";
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ChapterFinding"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/revise": {
    /** Have the paragraphs of some findings rewritten, for you to merge */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
            /** @description Default: all that are confirmed. */
            findings?: string[];
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/merge": {
    /** Take all or part of a revision into the chapter */
    post: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** Format: uuid */
            jobId: string;
            /** @description The numbers of those to take. Default: all. */
            rewrites?: number[];
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Chapter"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/book-check/estimate": {
    /** Estimate what checking the book would spend, calling no model */
    get: {
      parameters: {
        query?: {
          from?: number;
          to?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              calls: number;
              inputTokens: number;
              /** @description The part of inputTokens that the provider's cache should have. */
              cachedTokens: number;
              outputTokens: number;
              /** @description Null when a model has no price. */
              cost: number | null;
              currency: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/book-check": {
    /** Have the checker read the book, or some chapters of it, for contradictions */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
            /** @description The first chapter to check. Default: the book's first. */
            from?: number;
            /** @description The last. Default: the book's last. */
            to?: number;
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/contradictions": {
    /** List the contradictions that checks have found and that still stand, each with its two quotes */
    get: {
      parameters: {
        query?: {
          from?: number;
          to?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Contradiction"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/read": {
    /** Read unread chapters, overrides and sources now, without going on with the novel */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": Record<string, never>;
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/impacts": {
    /** What each edit changed in the bible, and the later chapters that relied on it, newest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          chapter?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Impact"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/impacts/{entryId}/check": {
    /** Have the checker read those chapters, at a call each */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/rewind": {
    /** What a rewind would take out of the novel */
    get: {
      parameters: {
        query: {
          toChapter: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description What a rewind takes besides the chapters, and the facts, summaries and plans that came of them. */
        200: {
          content: {
            "application/json": {
              /**
               * @description When it is `gone`, so is the foundation: conception, charter, world, cast and style.
               * @enum {string}
               */
              plot: "stays" | "earlier" | "gone";
              /** @description The chapters whose outline goes. The author's own stay. */
              outlines: number[];
              /** @description The names that leave the bible. */
              entities: string[];
              /** @description Main characters whose card came with a foundation that goes. */
              cards: string[];
              /** @description The author's entries that are dated to those chapters. */
              ownEntries: string[];
              /** @description The chapters whose plan the author wrote. */
              ownPlans: number[];
              /** @description The author's notes on passages. */
              ownNotes: number;
              /** @description These stay, and steer those chapters when they are written again. */
              overrides: string[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Go back to a chapter, and shelve a copy of the novel as it was */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The last chapter that is kept; 0 keeps only the foundation. */
            toChapter: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              shelfId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/fork": {
    /** Start a new novel from a chapter of this one */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The last chapter that is kept; 0 keeps only the foundation. */
            atChapter: number;
            title?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/sequel": {
    /** Start the next book, with the world as this one left it */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            premise: string;
            title?: string;
            /** @description Default: as the preset has it. */
            chapters?: number;
            /** @description Default: as in the book before. */
            wordsPerChapter?: number;
            /** @description A serial that does not wind up at its chapter count. */
            openEnded?: boolean;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/earlier-chapters": {
    /** The chapters of the books before a sequel */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              chapters: {
                  /** @description Its place before this book's chapter 1, which is negative. Searches and findings give it. */
                  chapter: number;
                  book: string;
                  label: string;
                  title: string;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/earlier-chapters/{place}": {
    /** A chapter of an earlier book, as it was when the sequel began */
    get: {
      parameters: {
        path: {
          id: string;
          place: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description Its place before this book's chapter 1, which is negative. Searches and findings give it. */
              chapter: number;
              book: string;
              label: string;
              title: string;
              text: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/rename": {
    /** Rename a character or place through the book and its bible, calling no model */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A name or alias that is in the bible. */
            from: string;
            to: string;
            /** @description Its other forms. Default: the given and the family name, where nobody shares them. */
            also?: {
                from: string;
                to: string;
              }[];
            /** @description Show what would change, and change nothing. */
            preview?: boolean;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              forms: {
                  from: string;
                  to: string;
                }[];
              /** @description Its other names, which stay unless `also` has them. */
              aliasesKept: string[];
              /** @description Its other names and the parts of the old one that stay in the chapters, and how often. */
              left: {
                  name: string;
                  count: number;
                }[];
              chapters: {
                  chapter: number;
                  count: number;
                  quotes: string[];
                  locked: boolean;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/release": {
    /** Say which chapters readers have, which locks them */
    put: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The last chapter that readers have. Default: as it is. */
            through?: number;
            /** @description Released chapters that may be changed. Default: none. */
            unlocked?: number[];
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/chapters/{n}/note": {
    /** Read the note to readers beside a chapter */
    get: {
      parameters: {
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ReaderNote"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Write that note, which is no part of the story */
    put: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Empty takes it away. */
            note: "" | string;
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ReaderNote"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/sensitive-words": {
    /** Read the author's list of sensitive words */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["SensitiveWords"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Replace that list */
    put: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The whole list: a word to a line, or parted by commas, semicolons, tabs or bars. */
            list: "" | string;
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["SensitiveWords"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/restore": {
    /** Bring a novel back from the bin or the shelf */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/purge": {
    /** Remove a novel that is in the bin, for good */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/bible": {
    /** Read the bible as of a chapter */
    get: {
      parameters: {
        query?: {
          /** @description Once this chapter has ended. Default: all that is known. */
          asOf?: number;
          /** @description Lists what the author has dated to later chapters beside what holds. `asOf` is then by default the last chapter. */
          coming?: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description True once this chapter has ended; 0 is before the story. */
              asOf: number;
              entities: components["schemas"]["Entity"][];
              relationships: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  from: string;
                  to: string;
                  nature: string;
                })[];
              secrets: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  name: string;
                  truth: string;
                  knownBy: ({
                      id: string;
                      /** @description True once this chapter has ended; 0 is before the story. */
                      since: number;
                      /** @enum {string} */
                      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                      quote: string | null;
                      name: string;
                    })[];
                  /** @description Of anyone on neither list, nothing is known. */
                  keptFrom: ({
                      id: string;
                      /** @description True once this chapter has ended; 0 is before the story. */
                      since: number;
                      /** @enum {string} */
                      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                      quote: string | null;
                      name: string;
                    })[];
                  madePublic: ({
                    id: string;
                    /** @description True once this chapter has ended; 0 is before the story. */
                    since: number;
                    /** @enum {string} */
                    source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                    quote: string | null;
                  }) | null;
                })[];
              threads: components["schemas"]["Thread"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/entities/{entryId}": {
    /** Read an entity, with every fact that it has had */
    get: {
      parameters: {
        query?: {
          /** @description Once this chapter has ended. Default: all that is known. */
          asOf?: number;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
              /** @description True once this chapter has ended; 0 is before the story. */
              since: number;
              /** @enum {string} */
              source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
              quote: string | null;
              /** @enum {string} */
              kind: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
              name: string;
              aliases: string[];
              datedAliases: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  name: string;
                })[];
              /** @description Entities that have turned out to be this one, each dated to the reveal. */
              merges: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  entityId: string;
                  name: string;
                })[];
              description: string | null;
              /** @description The value of each attribute at that time. */
              facts: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  attribute: string;
                  /** @description Empty, in a history, where the attribute ceased to hold. */
                  value: string;
                  /** @description It lapses once more of the story's days than this have passed. */
                  days: number | null;
                  /** @description In `/bible`: it is the last on record, but no agent is shown it any more. */
                  lapsed?: boolean;
                })[];
              steps: string[] | null;
              card: ({
                /** @enum {string} */
                role: "protagonist" | "antagonist" | "supporting";
                traits: string[];
                desire: string;
                fear: string;
                sampleLines: string[];
                formsOfAddress: string;
                underPressure: string;
                atEase: string;
                never: string;
                /** @description Intended, not yet fact. The writer is not shown it. */
                arc: string;
              }) | null;
              history: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  attribute: string;
                  /** @description Empty, in a history, where the attribute ceased to hold. */
                  value: string;
                  /** @description It lapses once more of the story's days than this have passed. */
                  days: number | null;
                  /** @description In `/bible`: it is the last on record, but no agent is shown it any more. */
                  lapsed?: boolean;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Delete an entity, with its names and facts */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit an entity or its card */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            kind?: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
            /** @description The old name stays as an alias. No chapter is changed. */
            name?: string;
            description?: string | null;
            /** @description A ladder's ranks, lowest first. */
            steps?: string[];
            /** @description Changes the fields that it names. Null removes the card. */
            card?: ({
              /** @enum {string} */
              role?: "protagonist" | "antagonist" | "supporting";
              traits?: string[];
              desire?: "" | string;
              fear?: "" | string;
              sampleLines?: string[];
              formsOfAddress?: "" | string;
              underPressure?: "" | string;
              atEase?: "" | string;
              never?: "" | string;
              arc?: "" | string;
            }) | null;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Entity"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/timeline": {
    /** List the story's events, in the order of the book */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          /** @description Once this chapter has ended. Default: all that is known. */
          asOf?: number;
          /** @description From this chapter on. */
          from?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["StoryEvent"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Add an event, unless its key is known */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            summary: string;
            time?: "" | string;
            who?: string[];
            /** @description Keys of events. */
            causes?: string[];
            /** @description Default: made from the summary. */
            key?: string;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["StoryEvent"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/calendar": {
    /** Read the story's day and time at each chapter, and its open appointments */
    get: {
      parameters: {
        query?: {
          /** @description Once this chapter has ended. Default: all that is known. */
          asOf?: number;
          /** @description The times from this chapter on. */
          from?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description True once this chapter has ended; 0 is before the story. */
              asOf: number;
              /** @description The first chapter that has a time. Day 1 is the day on which it opens. */
              start: number | null;
              today: number;
              /** @description A chapter that is not listed ends on the same day as the one before. */
              times: components["schemas"]["ChapterTime"][];
              /** @description Those that are still open, the nearest first. */
              appointments: components["schemas"]["Appointment"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Say when in the story a chapter ends */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Since the chapter before ended. 0 for the same day, and for a flashback. */
            daysPassed: number;
            /**
             * @description The date and the hour at the chapter's end, in any words.
             * @default
             */
            time?: "" | string;
            /** @description The chapter. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              /** @description True once this chapter has ended; 0 is before the story. */
              asOf: number;
              /** @description The first chapter that has a time. Day 1 is the day on which it opens. */
              start: number | null;
              today: number;
              /** @description A chapter that is not listed ends on the same day as the one before. */
              times: components["schemas"]["ChapterTime"][];
              /** @description Those that are still open, the nearest first. */
              appointments: components["schemas"]["Appointment"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/changes": {
    /** Who changed what, when, and through which call, oldest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          chapter?: number;
          maker?: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
          entryId?: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  revision: number;
                  /** Format: date-time */
                  at: string;
                  /** @enum {string} */
                  maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
                  /** @description The call whose reply made the change. */
                  callId: string | null;
                  /** @enum {string} */
                  action: "added" | "retracted" | "accepted" | "rejected";
                  kind: string;
                  entryId: string | null;
                  chapter: number;
                  gist: string;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/entities": {
    /** Add an entity */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            kind: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
            name: string;
            aliases?: string[];
            description?: string;
            /** @description Default: 0, before the story. */
            since?: number;
            facts?: ({
                attribute: string;
                /** @description Empty ends the fact. */
                value: "" | string;
                /** @description True once this chapter has ended; 0 is before the story. */
                since: number;
                /** @description Words from that chapter. They must be found there. */
                quote?: string;
              })[];
            /** @description A ladder's ranks, lowest first. */
            steps?: string[];
            /** @description Makes a character one of the main ones. */
            card?: {
              /** @enum {string} */
              role?: "protagonist" | "antagonist" | "supporting";
              traits?: string[];
              desire?: "" | string;
              fear?: "" | string;
              sampleLines?: string[];
              formsOfAddress?: "" | string;
              underPressure?: "" | string;
              atEase?: "" | string;
              never?: "" | string;
              arc?: "" | string;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Entity"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/entities/{entryId}/aliases": {
    /** Add an alias */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            name: string;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Entity"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/entities/{entryId}/facts": {
    /** Add a fact, which outranks the archivist's of that chapter */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            attribute: string;
            /** @description Empty ends the fact. */
            value: "" | string;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              id: string;
              /** @description True once this chapter has ended; 0 is before the story. */
              since: number;
              /** @enum {string} */
              source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
              quote: string | null;
              attribute: string;
              /** @description Empty, in a history, where the attribute ceased to hold. */
              value: string;
              /** @description It lapses once more of the story's days than this have passed. */
              days: number | null;
              /** @description In `/bible`: it is the last on record, but no agent is shown it any more. */
              lapsed?: boolean;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/merges": {
    /** Make two entities one, from a chapter on */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            name: string;
            /** @description Who or what `name` turns out to be. */
            is: string;
            /** @description The reveal. Default: as soon as both are in the story, as for a duplicate. */
            since?: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Entity"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/relationships": {
    /** Say how two people stand */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            from: string;
            to: string;
            nature: string;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              id: string;
              /** @description True once this chapter has ended; 0 is before the story. */
              since: number;
              /** @enum {string} */
              source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
              quote: string | null;
              from: string;
              to: string;
              nature: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/secrets": {
    /** Add a secret, say who knows it or does not, or make it public */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            name: string;
            /** @description Needed for a new secret. For a known one, it replaces the wording. */
            truth?: string;
            /** @description Refuse a name that a secret has already. */
            isNew?: boolean;
            /**
             * @description Who learns it in that chapter.
             * @default []
             */
            knownBy?: string[];
            /**
             * @description Who does not know it when that chapter ends.
             * @default []
             */
            keptFrom?: string[];
            /** @description True makes it common knowledge from that chapter on. False undoes that. */
            isPublic?: boolean;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              id: string;
              /** @description True once this chapter has ended; 0 is before the story. */
              since: number;
              /** @enum {string} */
              source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
              quote: string | null;
              name: string;
              truth: string;
              knownBy: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  name: string;
                })[];
              /** @description Of anyone on neither list, nothing is known. */
              keptFrom: ({
                  id: string;
                  /** @description True once this chapter has ended; 0 is before the story. */
                  since: number;
                  /** @enum {string} */
                  source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                  quote: string | null;
                  name: string;
                })[];
              madePublic: ({
                id: string;
                /** @description True once this chapter has ended; 0 is before the story. */
                since: number;
                /** @enum {string} */
                source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
                quote: string | null;
              }) | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/appointments": {
    /** Make, move or end an appointment */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description One that an appointment has already replaces it. */
            name: string;
            /** @description Empty ends the appointment. */
            what: "" | string;
            /**
             * @description Counted from the end of chapter `since`.
             * @default 0
             */
            inDays?: number;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              /** @description True once this chapter has ended; 0 is before the story. */
              asOf: number;
              /** @description The first chapter that has a time. Day 1 is the day on which it opens. */
              start: number | null;
              today: number;
              /** @description A chapter that is not listed ends on the same day as the one before. */
              times: components["schemas"]["ChapterTime"][];
              /** @description Those that are still open, the nearest first. */
              appointments: components["schemas"]["Appointment"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/timeline/{entryId}": {
    /** Delete an event */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit an event */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            summary?: string;
            time?: "" | string;
            who?: string[];
            /** @description Keys of events. */
            causes?: string[];
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["StoryEvent"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/threads": {
    /** Add a thread */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            setup: string;
            payoff?: string | null;
            plantIn?: number | null;
            dueFrom?: number | null;
            dueBy?: number | null;
            name: string;
            /** @description For a thread that is already in the text. */
            planted?: {
              /** @description True once this chapter has ended; 0 is before the story. */
              since: number;
              /** @description Words from that chapter. They must be found there. */
              quote?: string;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Thread"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/threads/{entryId}": {
    /** Delete a thread, with its history */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit a thread or its due window */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            setup?: string;
            payoff?: string | null;
            plantIn?: number | null;
            dueFrom?: number | null;
            dueBy?: number | null;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Thread"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/threads/{entryId}/changes": {
    /** Plant, advance, resolve or drop a thread */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
            note?: string;
            /** @description The key of the event that resolves it. */
            event?: string;
            /** @description True once this chapter has ended; 0 is before the story. */
            since: number;
            /** @description Words from that chapter. They must be found there. */
            quote?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Thread"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/aliases/{entryId}": {
    /** Delete an alias */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/merges/{entryId}": {
    /** Delete a merge, which parts the two entities again */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/facts/{entryId}": {
    /** Delete a fact, a relationship, an entry of the calendar, or someone's knowledge of a secret */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/secrets/{entryId}": {
    /** Delete a secret */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/thread-changes/{entryId}": {
    /** Delete one step of a thread's history */
    delete: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/proposals": {
    /** List the changes that wait for the author */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          status?: "pending" | "accepted" | "rejected" | "superseded";
          chapter?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Proposal"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Hand in an outside agent's work, which waits for the author unless they chose otherwise */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The chapter that they belong to, or become true with. */
            chapter: number;
            changes: (({
                /** @enum {string} */
                type: "chapter";
                title?: string;
                text: string;
                baseVersion?: number;
              } | ({
                /** @enum {string} */
                type: "passage";
                /** @description Words that stand once in the chapter. */
                quote: string;
                /** @description What takes their place. */
                text: "" | string;
              }) | ({
                /** @enum {string} */
                type: "outline";
                /** @default */
                title?: "" | string;
                summary: string;
              }) | ({
                /** @enum {string} */
                type: "plan";
                plan: {
                  title: string;
                  /** @default */
                  stage?: string;
                  /**
                   * @default rise
                   * @enum {string}
                   */
                  beat?: "set-up" | "rise" | "climax" | "fall";
                  /** @default false */
                  breather?: boolean;
                  /**
                   * @description Keys of earlier events.
                   * @default []
                   */
                  causes?: string[];
                  goal: string;
                  /**
                   * @default people
                   * @enum {string}
                   */
                  conflictKind?: "people" | "world" | "self";
                  /** @default */
                  conflict?: string;
                  /** @default [] */
                  cast?: ({
                      name: string;
                      /** @default */
                      mood?: string;
                      /**
                       * @default present
                       * @enum {string}
                       */
                      appears?: "present" | "memory" | "ghost" | "returned";
                    })[];
                  scenes: {
                      /** @default */
                      setting?: string;
                      /** @description Whom it is told through. */
                      viewpoint?: string;
                      action: string;
                      /** @default [] */
                      details?: string[];
                    }[];
                  /** @default */
                  climax?: string;
                  /** @default */
                  twist?: string;
                  /**
                   * @description Whose understanding changes, and how.
                   * @default {}
                   */
                  insight?: {
                    /** @default */
                    who?: string;
                    /** @default */
                    learns?: string;
                  };
                  /**
                   * @description What it leaves for later chapters to grow from.
                   * @default
                   */
                  seed?: string;
                  /** @description How it is to differ from the chapters before. */
                  unlike?: string;
                  /** @description What the reader learns. */
                  learns?: string;
                  /** @description What the writer is to know, and the reader not yet. */
                  withheld?: string;
                  /** @default [] */
                  plant?: string[];
                  /** @description What its plants will come to mean. */
                  meanings?: {
                      name: string;
                      means: string;
                    }[];
                  /** @default [] */
                  resolve?: string[];
                  /**
                   * @description Whose rank leaps or falls here, which the guard then allows.
                   * @default []
                   */
                  leaps?: string[];
                  /**
                   * @default question
                   * @enum {string}
                   */
                  endingKind?: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
                  /** @default */
                  ending?: string;
                };
              }) | {
                /** @enum {string} */
                type: "summary";
                /** @description The whole story so far. */
                text: string;
              } | {
                /** @enum {string} */
                type: "review";
                assessment: string;
                /** @default [] */
                findings?: {
                    quote: string;
                    message: string;
                    fix?: string;
                  }[];
                /** @default [] */
                strengths?: string[];
              }) | components["schemas"]["ChangeInput"])[];
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              proposals: components["schemas"]["Proposal"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/proposals/decisions": {
    /** Accept and reject several proposals */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      /** @description "all" means every pending proposal that the other list does not name. */
      requestBody: {
        content: {
          "application/json": {
            accept?: "all" | string[];
            reject?: "all" | string[];
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description How many proposals still wait. */
              pending: number;
              /** @description Those of `all` that could not go in, if any. */
              refused?: {
                  id: string;
                  reason: string;
                  cause: components["schemas"]["Cause"];
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/proposals/{entryId}/accept": {
    /** Accept a proposal */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description How many proposals still wait. */
              pending: number;
              /** @description Those of `all` that could not go in, if any. */
              refused?: {
                  id: string;
                  reason: string;
                  cause: components["schemas"]["Cause"];
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/proposals/{entryId}/reject": {
    /** Reject a proposal */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description How many proposals still wait. */
              pending: number;
              /** @description Those of `all` that could not go in, if any. */
              refused?: {
                  id: string;
                  reason: string;
                  cause: components["schemas"]["Cause"];
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/summaries/{level}": {
    /** List the summaries of one level */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
          level: "chapter" | "arc" | "volume" | "rolling";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Summary"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/summaries/{level}/{n}": {
    /** Read the summary that ends with a chapter */
    get: {
      parameters: {
        path: {
          id: string;
          n: number;
          level: "chapter" | "arc" | "volume" | "rolling";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Summary"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit a summary */
    put: {
      parameters: {
        query?: {
          /** @description The chapter that you mean. If another has its number by now, that is a 409. */
          chapterId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
          level: "chapter" | "arc" | "volume" | "rolling";
        };
      };
      requestBody: {
        content: {
          "application/json": {
            text: string;
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Summary"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/summaries/{level}/{n}/versions": {
    /** List a summary's versions, oldest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
          n: number;
          level: "chapter" | "arc" | "volume" | "rolling";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Summary"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/summaries/{level}/{n}/diff": {
    /** Compare two versions of a summary, sentence by sentence */
    get: {
      parameters: {
        query?: {
          /** @description Default: the version before `to`. */
          from?: number;
          /** @description Default: the current version. */
          to?: number;
        };
        path: {
          id: string;
          n: number;
          level: "chapter" | "arc" | "volume" | "rolling";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              from: number;
              to: number;
              parts: ({
                  /** @enum {string} */
                  change: "kept" | "added" | "removed";
                  text: string;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/summaries/{level}/{n}/rollback": {
    /** Make an earlier version current again, as a new version */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
          level: "chapter" | "arc" | "volume" | "rolling";
        };
      };
      requestBody: {
        content: {
          "application/json": {
            version: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Summary"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/foundation": {
    /** Read the premise, conception, charter, world, cast, style, plot and outline */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description It rises with each of the author's edits. Send it as `baseVersion`. */
              version: number;
              premise: string;
              charter?: {
                /** @description It gives the book's secrets away. */
                conception?: {
                  story: string;
                  engine: string;
                  cost: string;
                  promise: string;
                  hidden: string;
                  lasts: string;
                };
                title: string;
                logline: string;
                theme: string;
                coreConflict: string;
                pointOfView: string;
                tense: string;
                tone: string;
                /** @default [] */
                givens: string[];
                /** @default [] */
                bannedWords: string[];
              };
              own: components["schemas"]["OwnCharter"];
              development?: components["schemas"]["Development"];
              /** @description The whole book in prose, from which the rest was first filled in. */
              treatment?: string;
              world?: {
                powerSystem: string;
                /** @default [] */
                ladders: {
                    name: string;
                    steps: string[];
                  }[];
                geography: {
                    name: string;
                    description: string;
                  }[];
                /** @default [] */
                factions: {
                    name: string;
                    description: string;
                  }[];
                history: string;
                /** @default [] */
                rules: string[];
                conflict: string;
              };
              cast?: {
                characters: ({
                    name: string;
                    /** @default [] */
                    aliases: string[];
                    /** @enum {string} */
                    role: "protagonist" | "antagonist" | "supporting";
                    description: string;
                    traits: string[];
                    desire: string;
                    fear: string;
                    sampleLines: string[];
                    formsOfAddress: string;
                    underPressure: string;
                    atEase: string;
                    never: string;
                    arc: string;
                    /** @default */
                    rank: string;
                  })[];
                /** @default [] */
                relationships: {
                    from: string;
                    to: string;
                    nature: string;
                  }[];
              };
              style?: {
                rules: string[];
                openings: {
                    manner: string;
                    text: string;
                  }[];
              };
              plot?: {
                ending: string;
                volumes: {
                    title: string;
                    summary: string;
                    from: number;
                    to: number;
                  }[];
                threads: {
                    name: string;
                    setup: string;
                    payoff: string;
                    plantIn: number;
                    /** @default 0 */
                    dueFrom: number;
                    dueBy: number;
                  }[];
                /** @description Where the story that this ending closes began. */
                from: number;
                /** @description The length of the book that this plot was made for. */
                total: number;
                openEnded: boolean;
                /** @description The author has since reordered the outlines, which its words do not know. */
                isRearranged?: boolean;
              };
              listing?: {
                titles: string[];
                blurb: string;
                tags: string[];
              };
              outline: {
                  /** @default */
                  title: string;
                  summary: string;
                  /**
                   * @description What the reader is given to enjoy in it, if anything.
                   * @default
                   */
                  payoff: string;
                  /**
                   * @description The threads that it is to pay off, by name.
                   * @default []
                   */
                  resolve: string[];
                  chapter: number;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Change the premise, the charter or the conception, calling no model */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      /** @description What is left out stays. Null gives a field of the charter back to the coordinator. */
      requestBody: {
        content: {
          "application/json": {
            logline?: string | null;
            theme?: string | null;
            coreConflict?: string | null;
            pointOfView?: string | null;
            tense?: string | null;
            tone?: string | null;
            givens?: string[] | null;
            bannedWords?: string[] | null;
            conception?: ({
              story?: string | null;
              engine?: string | null;
              cost?: string | null;
              promise?: string | null;
              hidden?: string | null;
              lasts?: string | null;
            }) | null;
            premise?: string;
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description It rises with each of the author's edits. Send it as `baseVersion`. */
              version: number;
              premise: string;
              charter?: {
                /** @description It gives the book's secrets away. */
                conception?: {
                  story: string;
                  engine: string;
                  cost: string;
                  promise: string;
                  hidden: string;
                  lasts: string;
                };
                title: string;
                logline: string;
                theme: string;
                coreConflict: string;
                pointOfView: string;
                tense: string;
                tone: string;
                /** @default [] */
                givens: string[];
                /** @default [] */
                bannedWords: string[];
              };
              own: components["schemas"]["OwnCharter"];
              development?: components["schemas"]["Development"];
              /** @description The whole book in prose, from which the rest was first filled in. */
              treatment?: string;
              world?: {
                powerSystem: string;
                /** @default [] */
                ladders: {
                    name: string;
                    steps: string[];
                  }[];
                geography: {
                    name: string;
                    description: string;
                  }[];
                /** @default [] */
                factions: {
                    name: string;
                    description: string;
                  }[];
                history: string;
                /** @default [] */
                rules: string[];
                conflict: string;
              };
              cast?: {
                characters: ({
                    name: string;
                    /** @default [] */
                    aliases: string[];
                    /** @enum {string} */
                    role: "protagonist" | "antagonist" | "supporting";
                    description: string;
                    traits: string[];
                    desire: string;
                    fear: string;
                    sampleLines: string[];
                    formsOfAddress: string;
                    underPressure: string;
                    atEase: string;
                    never: string;
                    arc: string;
                    /** @default */
                    rank: string;
                  })[];
                /** @default [] */
                relationships: {
                    from: string;
                    to: string;
                    nature: string;
                  }[];
              };
              style?: {
                rules: string[];
                openings: {
                    manner: string;
                    text: string;
                  }[];
              };
              plot?: {
                ending: string;
                volumes: {
                    title: string;
                    summary: string;
                    from: number;
                    to: number;
                  }[];
                threads: {
                    name: string;
                    setup: string;
                    payoff: string;
                    plantIn: number;
                    /** @default 0 */
                    dueFrom: number;
                    dueBy: number;
                  }[];
                /** @description Where the story that this ending closes began. */
                from: number;
                /** @description The length of the book that this plot was made for. */
                total: number;
                openEnded: boolean;
                /** @description The author has since reordered the outlines, which its words do not know. */
                isRearranged?: boolean;
              };
              listing?: {
                titles: string[];
                blurb: string;
                tags: string[];
              };
              outline: {
                  /** @default */
                  title: string;
                  summary: string;
                  /**
                   * @description What the reader is given to enjoy in it, if anything.
                   * @default
                   */
                  payoff: string;
                  /**
                   * @description The threads that it is to pay off, by name.
                   * @default []
                   */
                  resolve: string[];
                  chapter: number;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/foundation/versions": {
    /** List the author's edits of the premise and the charter, oldest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  version: number;
                  /** @enum {string} */
                  maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
                  createdAt: string;
                  own: components["schemas"]["OwnCharter"];
                  /** @description The premise that this edit replaced. */
                  formerPremise?: string;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/arcs": {
    /** List the arcs, newest first, each with the review that came before it */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Arc"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/material": {
    /** The author's cast sheet, outline, notes and secrets */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Material"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Add, change or remove the author's material and secrets */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      /** @description Replaces the parts that it names. Null, "" or [] removes one. */
      requestBody: {
        content: {
          "application/json": {
            characters?: ("" | (string | string[])) | null;
            outline?: ("" | (string | string[])) | null;
            notes?: ("" | (string | string[])) | null;
            sample?: ("" | (string | string[])) | null;
            avoid?: ("" | (string | string[])) | null;
            secrets?: ("" | (string | ((string | ({
                text: string;
                /** @description The chapter in which it comes out. From there on, plans may tell it. */
                revealIn?: number | null;
              }))[]))) | null;
            /** @description False keeps the present plot and outlines, though the outline or the secrets change. */
            replot?: boolean;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Material"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/settings": {
    /** Change the chapter length, the ending, checkpoints, pace or budget, without starting the novel */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description For the chapters that are yet to be written. */
            wordsPerChapter?: number;
            /** @description The new total. */
            chapters?: number;
            /** @description True for a serial that goes on, false for a book that ends at its last chapter. */
            openEnded?: boolean;
            checkpoints?: false | {
              /** @description Choose among the conceptions before anything is built. Default: false. */
              conception?: boolean;
              foundation?: boolean;
              /** @description 0 means never. */
              everyChapters?: number;
              plans?: boolean;
              final?: boolean;
            };
            /** @enum {string} */
            onBlocked?: "wait" | "continue";
            /** @description Replaces the limits that it names; null lifts one. */
            pace?: {
              /** @description Rest once this many chapters are written beyond the released ones. */
              buffer?: number | null;
              /** @description Write no more chapters than this in any 24 hours. */
              perDay?: number | null;
            };
            /** @description Replaces the limits that it names; null lifts one. */
            budget?: {
              /** @description Input plus output, over the novel's life. */
              tokens?: number | null;
              /** @description In the currency of the prices in longhand.yaml. */
              cost?: number | null;
            };
            /**
             * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
             * @enum {string}
             */
            proposals?: "unverified" | "all";
            /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
            context?: ("standard" | "lean") | number;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Novel"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/plot": {
    /** Edit the ending or a volume */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            ending?: string;
            volumes?: {
                /** @description Its place in the plot's volumes, from 1. */
                number: number;
                title?: string;
                summary?: string;
              }[];
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              ending: string;
              volumes: {
                  title: string;
                  summary: string;
                  from: number;
                  to: number;
                }[];
              threads: {
                  name: string;
                  setup: string;
                  payoff: string;
                  plantIn: number;
                  /** @default 0 */
                  dueFrom: number;
                  dueBy: number;
                }[];
              /** @description Where the story that this ending closes began. */
              from: number;
              /** @description The length of the book that this plot was made for. */
              total: number;
              openEnded: boolean;
              /** @description The author has since reordered the outlines, which its words do not know. */
              isRearranged?: boolean;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/outline": {
    /** List the chapters' outlines */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Outline"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Add a coming chapter's card */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @default */
            title?: string;
            summary: string;
            /**
             * @description What the reader is given to enjoy in it, if anything.
             * @default
             */
            payoff?: string;
            /**
             * @description The threads that it is to pay off, by name.
             * @default []
             */
            resolve?: string[];
            /** @description A card that stands there moves on by one. */
            chapter: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description In order. A chapter that has no outline is left out. */
              coming: ({
                  version: number;
                  /** @enum {string} */
                  maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
                  createdAt: string;
                  chapter: number;
                  /** @default */
                  title: string;
                  summary: string;
                  /**
                   * @description What the reader is given to enjoy in it, if anything.
                   * @default
                   */
                  payoff: string;
                  /**
                   * @description The threads that it is to pay off, by name.
                   * @default []
                   */
                  resolve: string[];
                  /** @description No edit or move changes it. */
                  id: string;
                  label: string;
                  /** @description The author has given the chapter a plan, which outranks its outline. */
                  hasOwnPlan: boolean;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit or supply the outlines of any chapters */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            chapters: {
                /** @default */
                title?: string;
                summary: string;
                /**
                 * @description What the reader is given to enjoy in it, if anything.
                 * @default
                 */
                payoff?: string;
                /**
                 * @description The threads that it is to pay off, by name.
                 * @default []
                 */
                resolve?: string[];
                chapter: number;
                /** @description The version that was edited, or 0 for none. A stale one is a 409. */
                baseVersion?: number;
                /** @description The card that you mean, from the board. If another has its place by now, that is a 409. */
                cardId?: string;
              }[];
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Outline"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/plans/{n}": {
    /** Read a chapter's plan */
    get: {
      parameters: {
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ChapterPlan"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Edit or supply a chapter's plan */
    put: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            plan: {
              title: string;
              /** @default */
              stage?: string;
              /**
               * @default rise
               * @enum {string}
               */
              beat?: "set-up" | "rise" | "climax" | "fall";
              /** @default false */
              breather?: boolean;
              /**
               * @description Keys of earlier events.
               * @default []
               */
              causes?: string[];
              goal: string;
              /**
               * @default people
               * @enum {string}
               */
              conflictKind?: "people" | "world" | "self";
              /** @default */
              conflict?: string;
              /** @default [] */
              cast?: ({
                  name: string;
                  /** @default */
                  mood?: string;
                  /**
                   * @default present
                   * @enum {string}
                   */
                  appears?: "present" | "memory" | "ghost" | "returned";
                })[];
              scenes: {
                  /** @default */
                  setting?: string;
                  /** @description Whom it is told through. */
                  viewpoint?: string;
                  action: string;
                  /** @default [] */
                  details?: string[];
                }[];
              /** @default */
              climax?: string;
              /** @default */
              twist?: string;
              /**
               * @description Whose understanding changes, and how.
               * @default {}
               */
              insight?: {
                /** @default */
                who?: string;
                /** @default */
                learns?: string;
              };
              /**
               * @description What it leaves for later chapters to grow from.
               * @default
               */
              seed?: string;
              /** @description How it is to differ from the chapters before. */
              unlike?: string;
              /** @description What the reader learns. */
              learns?: string;
              /** @description What the writer is to know, and the reader not yet. */
              withheld?: string;
              /** @default [] */
              plant?: string[];
              /** @description What its plants will come to mean. */
              meanings?: {
                  name: string;
                  means: string;
                }[];
              /** @default [] */
              resolve?: string[];
              /**
               * @description Whose rank leaps or falls here, which the guard then allows.
               * @default []
               */
              leaps?: string[];
              /**
               * @default question
               * @enum {string}
               */
              endingKind?: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
              /** @default */
              ending?: string;
            };
            /** @description The version that was edited, or 0 for none. A stale one is a 409. */
            baseVersion?: number;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ChapterPlan"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/plans/{n}/versions": {
    /** List a plan's versions, oldest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["ChapterPlan"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/board": {
    /** The written chapters' summaries and the coming chapters' outlines, as cards */
    get: {
      parameters: {
        query?: {
          /** @description How many written chapters. Default: 30. */
          last?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Board"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/outline/{n}/move": {
    /** Move a coming chapter's card */
    post: {
      parameters: {
        query?: {
          /** @description The card that you mean, from the board. If another has its place by now, that is a 409. */
          cardId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            to: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description In order. A chapter that has no outline is left out. */
              coming: ({
                  version: number;
                  /** @enum {string} */
                  maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
                  createdAt: string;
                  chapter: number;
                  /** @default */
                  title: string;
                  summary: string;
                  /**
                   * @description What the reader is given to enjoy in it, if anything.
                   * @default
                   */
                  payoff: string;
                  /**
                   * @description The threads that it is to pay off, by name.
                   * @default []
                   */
                  resolve: string[];
                  /** @description No edit or move changes it. */
                  id: string;
                  label: string;
                  /** @description The author has given the chapter a plan, which outranks its outline. */
                  hasOwnPlan: boolean;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/outline/{n}": {
    /** Remove a coming chapter's card, and close the gap */
    delete: {
      parameters: {
        query?: {
          /** @description The card that you mean, from the board. If another has its place by now, that is a 409. */
          cardId?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          n: number;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description In order. A chapter that has no outline is left out. */
              coming: ({
                  version: number;
                  /** @enum {string} */
                  maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
                  createdAt: string;
                  chapter: number;
                  /** @default */
                  title: string;
                  summary: string;
                  /**
                   * @description What the reader is given to enjoy in it, if anything.
                   * @default
                   */
                  payoff: string;
                  /**
                   * @description The threads that it is to pay off, by name.
                   * @default []
                   */
                  resolve: string[];
                  /** @description No edit or move changes it. */
                  id: string;
                  label: string;
                  /** @description The author has given the chapter a plan, which outranks its outline. */
                  hasOwnPlan: boolean;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/context": {
    /** What the writer of a chapter would be given */
    get: {
      parameters: {
        query?: {
          /** @description Default: the next to be written. */
          chapter?: number;
          /** @description `host` adds what planning needs; `settings` leaves out all that is about one chapter. */
          mode?: "writer" | "host" | "settings";
          /** @description Stands in for the chapter's plan. */
          focus?: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              tokens: number;
              /** @description Null for an agent whose context is bounded by counts alone. */
              budget: number | null;
              layers: {
                  name: string;
                  tokens: number;
                  /** @description How many whole items were cut. */
                  dropped: number;
                  droppedItems: string[];
                }[];
              warnings: string[];
              text: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/search": {
    /** Search the book's text */
    get: {
      parameters: {
        query: {
          limit?: number;
          after?: string;
          q: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: {
                  /** @description Negative in an earlier book of the series. */
                  chapter: number;
                  quote: string;
                  /** @description Where the quote has a word that was sought, in any form or script. */
                  hits: {
                      start: number;
                      end: number;
                    }[];
                  /** @description Which chapter of which earlier book that is. */
                  earlier?: {
                    book: string;
                    label: string;
                    title: string;
                  };
                }[];
              next: string | null;
              /** @description False when no passage holds every word, and these are the closest. */
              exact: boolean;
              /** @description False while a large import is still being indexed, from its start. */
              complete: boolean;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/anchor": {
    /** The passage that sets the book's voice */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              source: ("author" | "sample" | "chapter" | "opening") | null;
              text: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Replace the style anchor */
    put: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Its first 300 words are used. */
            text: string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              source: ("author" | "sample" | "chapter" | "opening") | null;
              text: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/check": {
    /** Run the guards on a text, as a chapter of this novel */
    post: {
      parameters: {
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            chapter: number;
            text: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              findings: ({
                  /** @enum {string} */
                  severity: "warning" | "blocker";
                  quote: string;
                  message: string;
                  /** @description The earlier words that it contradicts, if they were found in the book. */
                  earlier?: {
                    chapter: number;
                    quote: string;
                  };
                  /** @enum {string} */
                  rule: "dead-acts" | "name-drift" | "rank-jump" | "forbidden" | "required" | "length" | "language" | "point-of-view" | "repetition" | "punctuation" | "borrowed" | "litter";
                  /** @description A fault of the whole text has the empty span at 0. */
                  start: number;
                  end: number;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/mentions": {
    /** Find the bible's names in a text, with their entries as of a chapter */
    post: {
      parameters: {
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            chapter: number;
            text: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              mentions: {
                  start: number;
                  end: number;
                  entityId: string;
                }[];
              /** @description Those that it names, as they are once the chapter has ended. */
              entities: components["schemas"]["Entity"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/scan": {
    /** Scan a text of up to 32 MiB for clichés */
    post: {
      requestBody: {
        content: {
          "application/json": {
            text: string;
            /**
             * @description Default: the text's, or the novel's.
             * @enum {string}
             */
            language?: "zh" | "en";
            skipDialogue?: boolean;
            /**
             * Format: uuid
             * @description Scan by this novel's own red lines.
             */
            novelId?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description In order, with UTF-16 offsets. Hits that overlap are one, under the rule of the first. */
              hits: {
                  rule: string;
                  start: number;
                  end: number;
                  quote: string;
                }[];
              /** @description Hits per 1,000 words; in Chinese, per 1,000 characters. */
              perThousand: number;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/red-lines": {
    /** The default red lines */
    get: {
      parameters: {
        query: {
          language: "zh" | "en";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description What the prose should do, rather than what it should shun. */
              contract: string[];
              rules: ({
                  name: string;
                  /** @description Matched whatever their case, and as whole words where words are spaced. */
                  phrases?: string[];
                  /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                  pattern?: string;
                  /** @description Something that the pattern finds, by which the studio lists it. */
                  example?: string;
                  /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                  exempt?: string[];
                  /**
                   * @description The ending is the text's last two paragraphs.
                   * @enum {string}
                   */
                  where?: "anywhere" | "ending";
                  /** @description What the polisher should do instead. */
                  advice?: string;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/audit": {
    /** The twelve metrics, for the book as it stands */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              passed: boolean;
              metrics: ({
                  name: string;
                  /** @enum {string} */
                  status: "pass" | "fail" | "not-applicable";
                  value: number | null;
                  threshold: {
                    least?: number;
                    most?: number;
                  } | null;
                  /** @description What the value counts, or why the metric does not apply. */
                  reason: string;
                  /** @description Those that a fail concerns. */
                  chapters: number[];
                })[];
              revisions: ({
                  chapter: number;
                  /**
                   * @description A chapter that the author wrote, approved or released is only proposed: an override with `redo` has it done.
                   * @enum {string}
                   */
                  status: "due" | "tried" | "proposed";
                  findings: ({
                      /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
                      by: string;
                      rule: string;
                      /** @enum {string} */
                      severity: "warning" | "blocker";
                      /** @description Null for a fault of the whole chapter, or something missing from it. */
                      start: number | null;
                      end: number | null;
                      quote: string;
                      message: string;
                      fix: string;
                      /**
                       * @description Whether rewriting the paragraph would mend it.
                       * @enum {string}
                       */
                      reach: "passage" | "chapter";
                      /** @description The earlier words that it contradicts, if they were found in the book. */
                      earlier?: {
                        chapter: number;
                        quote: string;
                      };
                    })[];
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/reports": {
    /** Each chapter's score, marks and measures */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  traits: {
                    words: number;
                    paragraphs: number;
                    /** @description Mean words. */
                    sentenceLength: number;
                    /** @description The standard deviation of that, over the mean. */
                    sentenceVariety: number;
                    /** @description Mean words. */
                    paragraphLength: number;
                    dialogueShare: number;
                    /** @description Of sentences. */
                    exclamationShare: number;
                  };
                  /** @description Hits per 1,000 words. */
                  redLines: number;
                  tics: ({
                      /** @enum {string} */
                      kind: "phrase" | "opening" | "ending";
                      text: string;
                      chapters: number;
                    })[];
                  /** @description Null for a text that the author wrote or edited. An edit keeps the marks. */
                  score: number | null;
                  consistency: number | null;
                  marks: {
                    causality: number;
                    agency: number;
                    tension: number;
                    senses: number;
                    hook: boolean;
                    theme: boolean;
                    advances: boolean;
                    payoff: string;
                    changed: string[];
                  } | null;
                  /** @description The editor's advice for the chapter after. */
                  notes?: {
                    /** @default */
                    plan: string;
                    /** @default */
                    prose: string;
                  };
                  /** @description The chapter length that it was written for, if that has since changed. */
                  writtenFor?: number;
                  /** @description Acts out of character, in this text or in a draft of it. */
                  lapses: string[];
                  chapter: number;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/handoffs": {
    /** Each agent's hand-offs, with their checks and its work note */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          chapter?: number;
          agent?: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
                  step: string;
                  chapter: number | null;
                  round: number;
                  callId: string | null;
                  /** @description One check that did not pass blocks the work. */
                  passed: boolean;
                  checks: {
                      name: string;
                      passed: boolean;
                    }[];
                  note: {
                    role: string;
                    saw: string;
                    hard: string;
                    /** @description What it decided, and why. */
                    decided: string;
                    did: string;
                  } | null;
                  /** Format: date-time */
                  at: string;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/craft": {
    /** How the novel is written and checked */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description Tries at bringing a draft within 15% of its length. */
              lengthRounds: number;
              /** @description Above 1, a chapter is drafted longer and cut to no less than its length. */
              draftFactor: number;
              polish: {
                /** @description Rounds of scanning and rewriting the paragraphs that were hit. 0 is off. */
                rounds: number;
                /** @description Red-line hits per 1,000 words above which a draft is polished. */
                threshold: number;
                /** @description Polish every chapter throughout, for rhythm and natural speech. */
                whole: boolean;
                /** @description Go through every chapter to bring its theme out. */
                theme: boolean;
              };
              redLines: {
                /** @description A rule with the name of a default rule takes its place. */
                add: ({
                    name: string;
                    /** @description Matched whatever their case, and as whole words where words are spaced. */
                    phrases?: string[];
                    /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                    pattern?: string;
                    /** @description Something that the pattern finds, by which the studio lists it. */
                    example?: string;
                    /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                    exempt?: string[];
                    /**
                     * @description The ending is the text's last two paragraphs.
                     * @enum {string}
                     */
                    where?: "anywhere" | "ending";
                    /** @description What the polisher should do instead. */
                    advice?: string;
                  })[];
                /** @description Names of default rules. */
                remove: string[];
                /** @description Words within which no rule's hit counts. */
                exempt: string[];
                skipDialogue: boolean;
                contract: string[];
              };
              dials: {
                [key: string]: "less" | "usual" | "more";
              };
              passScore: number;
              /** @description A chapter without a hook fails. */
              hooks: boolean;
              /** @description This many chapters without a payoff are a drought. */
              payoffEvery: number | null;
              /** @description Titles, blurb and tags are offered at the foundation. */
              listing: boolean;
              sensitivity: {
                enabled: boolean;
                /** @description The platform's content rules. */
                rules: string[];
              };
              investigate: {
                /** @description A warning of the checker's under one of these rules goes to an investigator. */
                tags: ("character" | "knowledge" | "timeline" | "world" | "detail" | "fact" | "device" | "reveal" | "plan" | "point-of-view" | "override" | "litter")[];
                /** @description Investigations of one draft. */
                most: number;
                /** @description Calls of one investigator. */
                steps: number;
                /** @description 1 means that an investigator hands nothing on. */
                depth: number;
                /** @description Once one question has taken this many, the next call must answer it. */
                tokens: number;
                tools: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
              };
              quotas: {
                /** @description The fewest fact cards. */
                cards: number;
                /** @description The fewest threads in the plot. */
                threads: number;
                mainCharacters: number | null;
                supportingCharacters: number | null;
                /** @description In each chapter. */
                scenes: number | null;
              };
              /** @description What the final audit holds the book to. A null one is measured, and does not bind. */
              audit: {
                /** @description The fewest paragraphs in a chapter. */
                completeness: number | null;
                /** @description The least share of the planned length. */
                length: number | null;
                dialogue: {
                  least: number;
                  most: number;
                } | null;
                /** @description The least share of protagonists who change. */
                arcs: number | null;
                cards: number | null;
                /** @description The fewest that are planted and resolved. */
                threads: number | null;
                /** @description The most contradictions. */
                continuity: number | null;
                /** @description The most flagged passages. */
                sensitivity: number | null;
                /** @description The least share of chapters that bear on the theme. */
                theme: number | null;
                /** @description The least share of fact cards with a source. */
                sourcing: number | null;
                /** @description The most slips. */
                pointOfView: number | null;
                /** @description The fewest senses in a chapter's key scene. */
                senses: number | null;
              };
              /** @description Standing advice, by agent. */
              guidance: {
                [key: string]: string[];
              };
              /** @description What the first three chapters must do together. */
              opening: string[];
              genre: {
                names: string[];
                /** @default [] */
                tropes: string[];
                /** @default [] */
                ladders: {
                    name: string;
                    steps: string[];
                  }[];
                /** @default [] */
                pacing: string[];
                /** @default [] */
                taboos: string[];
                /** @default [] */
                scenes: {
                    cues: string[];
                    prompt: string;
                  }[];
              } | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Change any of those settings */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Tries at bringing a draft within 15% of its length. */
            lengthRounds?: number;
            /** @description Above 1, a chapter is drafted longer and cut to no less than its length. */
            draftFactor?: number;
            polish?: {
              /** @description Rounds of scanning and rewriting the paragraphs that were hit. 0 is off. */
              rounds?: number;
              /** @description Red-line hits per 1,000 words above which a draft is polished. */
              threshold?: number;
              /** @description Polish every chapter throughout, for rhythm and natural speech. */
              whole?: boolean;
              /** @description Go through every chapter to bring its theme out. */
              theme?: boolean;
            };
            redLines?: {
              /** @description A rule with the name of a default rule takes its place. */
              add?: ({
                  name: string;
                  /** @description Matched whatever their case, and as whole words where words are spaced. */
                  phrases?: string[];
                  /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                  pattern?: string;
                  /** @description Something that the pattern finds, by which the studio lists it. */
                  example?: string;
                  /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                  exempt?: string[];
                  /**
                   * @description The ending is the text's last two paragraphs.
                   * @enum {string}
                   */
                  where?: "anywhere" | "ending";
                  /** @description What the polisher should do instead. */
                  advice?: string;
                })[];
              /** @description Names of default rules. */
              remove?: string[];
              /** @description Words within which no rule's hit counts. */
              exempt?: string[];
              skipDialogue?: boolean;
              contract?: string[];
            };
            dials?: {
              [key: string]: "less" | "usual" | "more";
            };
            passScore?: number;
            /** @description A chapter without a hook fails. */
            hooks?: boolean;
            /** @description This many chapters without a payoff are a drought. */
            payoffEvery?: number | null;
            /** @description Titles, blurb and tags are offered at the foundation. */
            listing?: boolean;
            sensitivity?: {
              enabled?: boolean;
              /** @description The platform's content rules. */
              rules?: string[];
            };
            investigate?: {
              /** @description A warning of the checker's under one of these rules goes to an investigator. */
              tags?: ("character" | "knowledge" | "timeline" | "world" | "detail" | "fact" | "device" | "reveal" | "plan" | "point-of-view" | "override" | "litter")[];
              /** @description Investigations of one draft. */
              most?: number;
              /** @description Calls of one investigator. */
              steps?: number;
              /** @description 1 means that an investigator hands nothing on. */
              depth?: number;
              /** @description Once one question has taken this many, the next call must answer it. */
              tokens?: number;
              tools?: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
            };
            quotas?: {
              /** @description The fewest fact cards. */
              cards?: number;
              /** @description The fewest threads in the plot. */
              threads?: number;
              mainCharacters?: number | null;
              supportingCharacters?: number | null;
              /** @description In each chapter. */
              scenes?: number | null;
            };
            audit?: {
              /** @description The fewest paragraphs in a chapter. */
              completeness?: number | null;
              /** @description The least share of the planned length. */
              length?: number | null;
              dialogue?: {
                least: number;
                most: number;
              } | null;
              /** @description The least share of protagonists who change. */
              arcs?: number | null;
              cards?: number | null;
              /** @description The fewest that are planted and resolved. */
              threads?: number | null;
              /** @description The most contradictions. */
              continuity?: number | null;
              /** @description The most flagged passages. */
              sensitivity?: number | null;
              /** @description The least share of chapters that bear on the theme. */
              theme?: number | null;
              /** @description The least share of fact cards with a source. */
              sourcing?: number | null;
              /** @description The most slips. */
              pointOfView?: number | null;
              /** @description The fewest senses in a chapter's key scene. */
              senses?: number | null;
            };
            /** @description Standing advice, by agent. */
            guidance?: {
              [key: string]: string[];
            };
            /** @description What the first three chapters must do together. */
            opening?: string[];
            genre?: {
              names: string[];
              /** @default [] */
              tropes?: string[];
              /** @default [] */
              ladders?: {
                  name: string;
                  steps: string[];
                }[];
              /** @default [] */
              pacing?: string[];
              /** @default [] */
              taboos?: string[];
              /** @default [] */
              scenes?: {
                  cues: string[];
                  prompt: string;
                }[];
            } | null;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description Tries at bringing a draft within 15% of its length. */
              lengthRounds: number;
              /** @description Above 1, a chapter is drafted longer and cut to no less than its length. */
              draftFactor: number;
              polish: {
                /** @description Rounds of scanning and rewriting the paragraphs that were hit. 0 is off. */
                rounds: number;
                /** @description Red-line hits per 1,000 words above which a draft is polished. */
                threshold: number;
                /** @description Polish every chapter throughout, for rhythm and natural speech. */
                whole: boolean;
                /** @description Go through every chapter to bring its theme out. */
                theme: boolean;
              };
              redLines: {
                /** @description A rule with the name of a default rule takes its place. */
                add: ({
                    name: string;
                    /** @description Matched whatever their case, and as whole words where words are spaced. */
                    phrases?: string[];
                    /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                    pattern?: string;
                    /** @description Something that the pattern finds, by which the studio lists it. */
                    example?: string;
                    /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                    exempt?: string[];
                    /**
                     * @description The ending is the text's last two paragraphs.
                     * @enum {string}
                     */
                    where?: "anywhere" | "ending";
                    /** @description What the polisher should do instead. */
                    advice?: string;
                  })[];
                /** @description Names of default rules. */
                remove: string[];
                /** @description Words within which no rule's hit counts. */
                exempt: string[];
                skipDialogue: boolean;
                contract: string[];
              };
              dials: {
                [key: string]: "less" | "usual" | "more";
              };
              passScore: number;
              /** @description A chapter without a hook fails. */
              hooks: boolean;
              /** @description This many chapters without a payoff are a drought. */
              payoffEvery: number | null;
              /** @description Titles, blurb and tags are offered at the foundation. */
              listing: boolean;
              sensitivity: {
                enabled: boolean;
                /** @description The platform's content rules. */
                rules: string[];
              };
              investigate: {
                /** @description A warning of the checker's under one of these rules goes to an investigator. */
                tags: ("character" | "knowledge" | "timeline" | "world" | "detail" | "fact" | "device" | "reveal" | "plan" | "point-of-view" | "override" | "litter")[];
                /** @description Investigations of one draft. */
                most: number;
                /** @description Calls of one investigator. */
                steps: number;
                /** @description 1 means that an investigator hands nothing on. */
                depth: number;
                /** @description Once one question has taken this many, the next call must answer it. */
                tokens: number;
                tools: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
              };
              quotas: {
                /** @description The fewest fact cards. */
                cards: number;
                /** @description The fewest threads in the plot. */
                threads: number;
                mainCharacters: number | null;
                supportingCharacters: number | null;
                /** @description In each chapter. */
                scenes: number | null;
              };
              /** @description What the final audit holds the book to. A null one is measured, and does not bind. */
              audit: {
                /** @description The fewest paragraphs in a chapter. */
                completeness: number | null;
                /** @description The least share of the planned length. */
                length: number | null;
                dialogue: {
                  least: number;
                  most: number;
                } | null;
                /** @description The least share of protagonists who change. */
                arcs: number | null;
                cards: number | null;
                /** @description The fewest that are planted and resolved. */
                threads: number | null;
                /** @description The most contradictions. */
                continuity: number | null;
                /** @description The most flagged passages. */
                sensitivity: number | null;
                /** @description The least share of chapters that bear on the theme. */
                theme: number | null;
                /** @description The least share of fact cards with a source. */
                sourcing: number | null;
                /** @description The most slips. */
                pointOfView: number | null;
                /** @description The fewest senses in a chapter's key scene. */
                senses: number | null;
              };
              /** @description Standing advice, by agent. */
              guidance: {
                [key: string]: string[];
              };
              /** @description What the first three chapters must do together. */
              opening: string[];
              genre: {
                names: string[];
                /** @default [] */
                tropes: string[];
                /** @default [] */
                ladders: {
                    name: string;
                    steps: string[];
                  }[];
                /** @default [] */
                pacing: string[];
                /** @default [] */
                taboos: string[];
                /** @default [] */
                scenes: {
                    cues: string[];
                    prompt: string;
                  }[];
              } | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/style": {
    /** The measured style, the dials and the style contract */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              profile: ({
                /** @enum {string} */
                source: "sample" | "chapters";
                traits: {
                  words: number;
                  paragraphs: number;
                  /** @description Mean words. */
                  sentenceLength: number;
                  /** @description The standard deviation of that, over the mean. */
                  sentenceVariety: number;
                  /** @description Mean words. */
                  paragraphLength: number;
                  dialogueShare: number;
                  /** @description Of sentences. */
                  exclamationShare: number;
                };
              }) | null;
              dials: ({
                  name: string;
                  /** @enum {string} */
                  level: "less" | "usual" | "more";
                  less: string;
                  more: string;
                })[];
              contract: string[];
              /** @description Those in force for this novel. */
              redLines: {
                  name: string;
                  advice: string;
                }[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/sources": {
    /** List sources */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  id: string;
                  /** @enum {string} */
                  origin: "author" | "search";
                  title: string;
                  url: string | null;
                  characters: number;
                  /** @description False until the researcher has made its cards. */
                  read: boolean;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Give the researcher a source to read */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            title: string;
            text: string;
            url?: string;
          };
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              id: string;
              /** @enum {string} */
              origin: "author" | "search";
              title: string;
              url: string | null;
              characters: number;
              /** @description False until the researcher has made its cards. */
              read: boolean;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/sources/{entryId}": {
    /** Read a source, with its text */
    get: {
      parameters: {
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
              /** @enum {string} */
              origin: "author" | "search";
              title: string;
              url: string | null;
              characters: number;
              /** @description False until the researcher has made its cards. */
              read: boolean;
              text: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Withdraw a source, and its cards */
    delete: {
      parameters: {
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/sources/{entryId}/read": {
    /** Have the researcher read a source now, or again, without going on with the novel */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          entryId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              id: string;
              /** @enum {string} */
              origin: "author" | "search";
              title: string;
              url: string | null;
              characters: number;
              /** @description False until the researcher has made its cards. */
              read: boolean;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/cards": {
    /** List fact cards */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  claim: string;
                  /** @enum {string} */
                  confidence: "high" | "medium";
                  /**
                   * @description Sourced only when code found its quote in the source.
                   * @enum {string}
                   */
                  status: "sourced" | "unverified";
                  sourceId: string | null;
                  quote: string | null;
                  id: string;
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/cards/{entryId}": {
    /** Withdraw a fact card */
    delete: {
      parameters: {
        path: {
          id: string;
          entryId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/matter": {
    /** What an import kept aside, and what is printed around the chapters */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description `front` and `back` are what an import kept aside. They are private: no export of the book prints them. */
        200: {
          content: {
            "application/json": {
              front: string;
              back: string;
              /** @description What exports print before the first chapter and after the last. */
              printed: {
                front: string;
                back: string;
              };
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Change or remove what is kept aside, or what is printed */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      /** @description "" removes a text. */
      requestBody: {
        content: {
          "application/json": {
            front?: "" | string;
            back?: "" | string;
            printed?: {
              front?: "" | string;
              back?: "" | string;
            };
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description `front` and `back` are what an import kept aside. They are private: no export of the book prints them. */
        200: {
          content: {
            "application/json": {
              front: string;
              back: string;
              /** @description What exports print before the first chapter and after the last. */
              printed: {
                front: string;
                back: string;
              };
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/matter/material": {
    /** Move what is kept aside into the notes that the agents read */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": ({
            /**
             * @description Default: both.
             * @enum {string}
             */
            side?: "front" | "back";
          }) | null;
        };
      };
      responses: {
        /** @description `front` and `back` are what an import kept aside. They are private: no export of the book prints them. */
        200: {
          content: {
            "application/json": {
              front: string;
              back: string;
              /** @description What exports print before the first chapter and after the last. */
              printed: {
                front: string;
                back: string;
              };
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/export": {
    /**
     * Export the book as far as it is written
     * @description The header `x-longhand-warning`, percent-encoded, says so if an EPUB lacks its cover, or a book some drafts.
     */
    get: {
      parameters: {
        query?: {
          /** @description `chapters` is a zip with a text file for each. */
          format?: "md" | "txt" | "epub" | "docx" | "chapters" | "workspace" | "archive" | "finetune";
          /** @description The first chapter, by its position. */
          from?: number;
          to?: number;
          /** @description Take in typing that is not yet a version. An archive always has it. */
          drafts?: string;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description The file */
        200: {
          content: {
            "text/markdown": Blob | FormData;
            "text/plain": Blob | FormData;
            "application/epub+zip": Blob | FormData;
            "application/vnd.openxmlformats-officedocument.wordprocessingml.document": Blob | FormData;
            "application/zip": Blob | FormData;
            "application/gzip": Blob | FormData;
            "application/x-ndjson": Blob | FormData;
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/cover": {
    /** The cover, lettered with today's title and author */
    get: {
      parameters: {
        query?: {
          /** @description 600x800, or 1600x2560. */
          size?: "platform" | "ebook";
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description The cover */
        200: {
          content: {
            "image/png": Blob | FormData;
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Choose a typographic cover yourself */
    put: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            palette: "ink-and-paper" | "midnight-gold" | "crimson" | "jade" | "sea-mist" | "violet-dusk" | "rose" | "desert" | "neon" | "noir";
            /** @enum {string} */
            motif: "mountains" | "waves" | "forest" | "city" | "planet" | "blossom" | "sunburst" | "labyrinth";
            /** @default */
            tagline?: "" | string;
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @enum {string} */
              palette: "ink-and-paper" | "midnight-gold" | "crimson" | "jade" | "sea-mist" | "violet-dusk" | "rose" | "desert" | "neon" | "noir";
              /** @enum {string} */
              motif: "mountains" | "waves" | "forest" | "city" | "planet" | "blossom" | "sunburst" | "labyrinth";
              /** @default */
              tagline: "" | string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Have a cover designed, and painted if there is an images model */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
            /** @description What you have in mind. */
            direction?: string;
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/cover/design": {
    /** The cover's palette, motif and tagline */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @enum {string} */
              palette: "ink-and-paper" | "midnight-gold" | "crimson" | "jade" | "sea-mist" | "violet-dusk" | "rose" | "desert" | "neon" | "noir";
              /** @enum {string} */
              motif: "mountains" | "waves" | "forest" | "city" | "planet" | "blossom" | "sunburst" | "labyrinth";
              /** @default */
              tagline: "" | string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/study": {
    /** Have the analyst take this book apart */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
            /** @description How many to read from the start, at a call each. Default: 10. */
            chapters?: number;
          } | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/comparison/estimate": {
    /** Estimate what comparing a brief's novel with a plain chat would spend, calling no model */
    post: {
      requestBody: {
        content: {
          "application/json": {
            /** @description How many of the first chapters to compare. Default: as many as the last time, or 3. */
            chapters?: number;
            /**
             * @description Compare the plans, and no chapter.
             * @default false
             */
            plans?: boolean;
            /** @default 4 */
            judges?: number;
            brief: {
              premise: string;
              title?: string;
              /** @description The name on the cover. */
              author?: string;
              /**
               * @description Default: the language of the premise.
               * @enum {string}
               */
              language?: "zh" | "en";
              /** @description Write Chinese in traditional characters. */
              traditional?: boolean;
              /**
               * Format: uuid
               * @description The id of a finished study, whose structure and style to borrow.
               */
              study?: string;
              /** @description standard (the default), novella, qidian, fanqie, jinjiang, or your own. */
              preset?: string;
              /** @description Changes to the preset's settings. */
              craft?: {
                /** @description Tries at bringing a draft within 15% of its length. */
                lengthRounds?: number;
                /** @description Above 1, a chapter is drafted longer and cut to no less than its length. */
                draftFactor?: number;
                polish?: {
                  /** @description Rounds of scanning and rewriting the paragraphs that were hit. 0 is off. */
                  rounds?: number;
                  /** @description Red-line hits per 1,000 words above which a draft is polished. */
                  threshold?: number;
                  /** @description Polish every chapter throughout, for rhythm and natural speech. */
                  whole?: boolean;
                  /** @description Go through every chapter to bring its theme out. */
                  theme?: boolean;
                };
                redLines?: {
                  /** @description A rule with the name of a default rule takes its place. */
                  add?: ({
                      name: string;
                      /** @description Matched whatever their case, and as whole words where words are spaced. */
                      phrases?: string[];
                      /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                      pattern?: string;
                      /** @description Something that the pattern finds, by which the studio lists it. */
                      example?: string;
                      /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                      exempt?: string[];
                      /**
                       * @description The ending is the text's last two paragraphs.
                       * @enum {string}
                       */
                      where?: "anywhere" | "ending";
                      /** @description What the polisher should do instead. */
                      advice?: string;
                    })[];
                  /** @description Names of default rules. */
                  remove?: string[];
                  /** @description Words within which no rule's hit counts. */
                  exempt?: string[];
                  skipDialogue?: boolean;
                  contract?: string[];
                };
                dials?: {
                  [key: string]: "less" | "usual" | "more";
                };
                passScore?: number;
                /** @description A chapter without a hook fails. */
                hooks?: boolean;
                /** @description This many chapters without a payoff are a drought. */
                payoffEvery?: number | null;
                /** @description Titles, blurb and tags are offered at the foundation. */
                listing?: boolean;
                sensitivity?: {
                  enabled?: boolean;
                  /** @description The platform's content rules. */
                  rules?: string[];
                };
                investigate?: {
                  /** @description A warning of the checker's under one of these rules goes to an investigator. */
                  tags?: ("character" | "knowledge" | "timeline" | "world" | "detail" | "fact" | "device" | "reveal" | "plan" | "point-of-view" | "override" | "litter")[];
                  /** @description Investigations of one draft. */
                  most?: number;
                  /** @description Calls of one investigator. */
                  steps?: number;
                  /** @description 1 means that an investigator hands nothing on. */
                  depth?: number;
                  /** @description Once one question has taken this many, the next call must answer it. */
                  tokens?: number;
                  tools?: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
                };
                quotas?: {
                  /** @description The fewest fact cards. */
                  cards?: number;
                  /** @description The fewest threads in the plot. */
                  threads?: number;
                  mainCharacters?: number | null;
                  supportingCharacters?: number | null;
                  /** @description In each chapter. */
                  scenes?: number | null;
                };
                audit?: {
                  /** @description The fewest paragraphs in a chapter. */
                  completeness?: number | null;
                  /** @description The least share of the planned length. */
                  length?: number | null;
                  dialogue?: {
                    least: number;
                    most: number;
                  } | null;
                  /** @description The least share of protagonists who change. */
                  arcs?: number | null;
                  cards?: number | null;
                  /** @description The fewest that are planted and resolved. */
                  threads?: number | null;
                  /** @description The most contradictions. */
                  continuity?: number | null;
                  /** @description The most flagged passages. */
                  sensitivity?: number | null;
                  /** @description The least share of chapters that bear on the theme. */
                  theme?: number | null;
                  /** @description The least share of fact cards with a source. */
                  sourcing?: number | null;
                  /** @description The most slips. */
                  pointOfView?: number | null;
                  /** @description The fewest senses in a chapter's key scene. */
                  senses?: number | null;
                };
                /** @description Standing advice, by agent. */
                guidance?: {
                  [key: string]: string[];
                };
                /** @description What the first three chapters must do together. */
                opening?: string[];
                genre?: {
                  names: string[];
                  /** @default [] */
                  tropes?: string[];
                  /** @default [] */
                  ladders?: {
                      name: string;
                      steps: string[];
                    }[];
                  /** @default [] */
                  pacing?: string[];
                  /** @default [] */
                  taboos?: string[];
                  /** @default [] */
                  scenes?: {
                      cues: string[];
                      prompt: string;
                    }[];
                } | null;
              };
              /** @description For the researcher. */
              sources?: {
                  title: string;
                  text: string;
                  url?: string;
                }[];
              genre?: string;
              /** @description Default: 12. */
              chapters?: number;
              /** @description Default: 2500 in zh, 1800 in en. */
              wordsPerChapter?: number;
              /** @description The author's own, kept verbatim. It outranks what the agents invent. */
              material?: {
                characters?: string | string[];
                outline?: string | string[];
                notes?: string | string[];
                sample?: string | string[];
                avoid?: string | string[];
                /** @description For those who plot and check. The writer never sees them. */
                secrets?: string | ((string | ({
                    text: string;
                    /** @description The chapter in which it comes out. From there on, plans may tell it. */
                    revealIn?: number | null;
                  }))[]);
              };
              /** @description Default: free, in which each arc finds its own shape. */
              structure?: string;
              /** @description A serial that does not wind up at its chapter count. */
              openEnded?: boolean;
              /**
               * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
               * @enum {string}
               */
              proposals?: "unverified" | "all";
              /**
               * @description Whether what comes in over MCP waits for the author. Default: it does.
               * @enum {string}
               */
              outsideAgents?: "propose" | "write";
              /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
              context?: ("standard" | "lean") | number;
              checkpoints?: false | {
                /** @description Choose among the conceptions before anything is built. Default: false. */
                conception?: boolean;
                foundation?: boolean;
                /** @description 0 means never. */
                everyChapters?: number;
                plans?: boolean;
                final?: boolean;
              };
              /** @enum {string} */
              onBlocked?: "wait" | "continue";
              budget?: {
                /** @description Input plus output, over the novel's life. */
                tokens?: number | null;
                /** @description In the currency of the prices in longhand.yaml. */
                cost?: number | null;
              };
              pace?: {
                /** @description Rest once this many chapters are written beyond the released ones. */
                buffer?: number | null;
                /** @description Write no more chapters than this in any 24 hours. */
                perDay?: number | null;
              };
              start?: boolean;
              rehearsal?: boolean;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ComparisonEstimate"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/comparison/estimate": {
    /** Estimate what is left to spend on comparing the novel with a plain chat, calling no model */
    post: {
      parameters: {
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description How many of the first chapters to compare. Default: as many as the last time, or 3. */
            chapters?: number;
            /**
             * @description Compare the plans, and no chapter.
             * @default false
             */
            plans?: boolean;
            /** @default 4 */
            judges?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["ComparisonEstimate"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/comparison/chat": {
    /** Have a plain chat plan the same book and write its first chapters, or find the job that does */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description How many of the first chapters to compare. Default: as many as the last time, or 3. */
            chapters?: number;
            /**
             * @description Compare the plans, and no chapter.
             * @default false
             */
            plans?: boolean;
          };
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/comparison": {
    /** Have blind judges read the novel against its plain chat, or find the job that does */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description How many of the first chapters to compare. Default: as many as the last time, or 3. */
            chapters?: number;
            /**
             * @description Compare the plans, and no chapter.
             * @default false
             */
            plans?: boolean;
            /** @default 4 */
            judges?: number;
          };
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/jobs": {
    /** List jobs, newest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          novelId?: string;
          kind?: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  id: string;
                  /** @description Whose budget and call journal it uses. */
                  novelId: string;
                  /** @enum {string} */
                  kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
                  /** @enum {string} */
                  status: "running" | "waiting" | "completed" | "cancelled";
                  done: number;
                  steps: number;
                  rehearsal: boolean;
                  checkpoint: ({
                    id: string;
                    /** @enum {string} */
                    kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
                    chapter: number | null;
                    reason: string;
                    /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
                    cause?: components["schemas"]["Cause"] | null;
                  }) | null;
                  /** Format: date-time */
                  createdAt: string;
                  links: {
                    temporal: string | null;
                  };
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/jobs/{jobId}": {
    /** Read a job, and its result */
    get: {
      parameters: {
        path: {
          jobId: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Job"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/jobs/{jobId}/approve": {
    /** Have a waiting job try again */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          jobId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": ({
            checkpointId?: string;
            /** @description The novel's new budget. */
            budget?: {
              /** @description Input plus output, over the novel's life. */
              tokens?: number | null;
              /** @description In the currency of the prices in longhand.yaml. */
              cost?: number | null;
            };
            /** @enum {boolean} */
            rehearsal?: true;
          }) | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              /** Format: uuid */
              jobId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/jobs/{jobId}/retry": {
    /** Try the provider now, if the job is waiting for it */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          jobId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              /** Format: uuid */
              jobId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/jobs/{jobId}/cancel": {
    /** Stop a job for good */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          jobId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": Record<string, never> | null;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              /** Format: uuid */
              jobId: string;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/questions": {
    /** The conversation about the book, newest turn first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Turn"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Talk about the book. The answer has verified quotes, and its changes wait as proposals */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
            question: string;
            /** @description The last chapter to look in. */
            asOf?: number;
            /** @description It goes on from the last question, and is read with the turns before it. */
            followsUp?: boolean;
            /** @description The chapter that the author has open, as it stands in the editor. */
            open?: {
              chapter: number;
              text: "" | string;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/trajectory": {
    /** Every investigator that was spawned, with what it was given, did and found */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          chapter?: number;
          /** @description `jsonl` gives every spawn, step and merge event, unpaged. */
          format?: "tree" | "jsonl";
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description The trajectory */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Investigation"][];
              next: string | null;
            };
            "application/x-ndjson": string;
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/assists": {
    /** Ask for ways to go on from the cursor or to rewrite a selection, which change nothing in the novel */
    post: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            kind: "continue" | "rewrite" | "expand" | "shorten" | "ideas";
            /** @description A chapter of the book, or the one after the last. */
            chapter: number;
            /** @description The chapter as it stands in the editor, saved or not. It may be empty. */
            text: string;
            /** @description Where the selection begins, in UTF-16 units. */
            start: number;
            /** @description Where it ends. `continue` and `ideas` go on from here. */
            end: number;
            /** @description What to change, or the beats to write. */
            instruction?: "" | string;
            /**
             * @description How many options.
             * @default 3
             */
            count?: number;
            /** @description A dry run on filler text. */
            rehearsal?: boolean;
          };
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/overrides": {
    /** List overrides, oldest first */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: ({
                  id: string;
                  text: string;
                  /** @description 0 is the foundation. */
                  fromChapter: number;
                  /** @description Null for a standing override. */
                  toChapter: number | null;
                  character: string | null;
                  agent: (("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string) | null;
                  forbid: string[];
                  require: string[];
                  /** @description The forwarded finding that it is to make good. */
                  findingId: string | null;
                  /** @description What it said before each change. */
                  earlier: ({
                      text: string;
                      /** @description 0 is the foundation. */
                      fromChapter: number;
                      /** @description Null for a standing override. */
                      toChapter: number | null;
                      character: string | null;
                      agent: (("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string) | null;
                      forbid: string[];
                      require: string[];
                    })[];
                  withdrawnAt: string | null;
                  /** @description For the note of a redo: the version of `fromChapter` that it sent back, or 0 for work that had none. */
                  sentBackVersion: number | null;
                  /** @description The coordinator has yet to read it. */
                  isUnread: boolean;
                  /** @description Who said where its parts hold. While nobody has, it holds whole. */
                  scopedBy: ("author" | "coordinator") | null;
                  /** @description How it is understood. Each part reaches only the prompts of its own chapters. */
                  parts: ({
                      text: string;
                      /** @description 0 is the foundation. */
                      fromChapter: number;
                      /** @description Null for a standing override. */
                      toChapter: number | null;
                      forbid: string[];
                      require: string[];
                    })[];
                  outlines: ({
                      chapter: number;
                      summary: string;
                      /** @description Before it followed overrides. Null for the author's own, which is left as it is. */
                      was: string | null;
                    })[];
                })[];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/overrides/{overrideId}": {
    /** The calls that an override reached, and whether it was obeyed */
    get: {
      parameters: {
        path: {
          id: string;
          overrideId: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
              text: string;
              /** @description 0 is the foundation. */
              fromChapter: number;
              /** @description Null for a standing override. */
              toChapter: number | null;
              character: string | null;
              agent: (("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string) | null;
              forbid: string[];
              require: string[];
              /** @description The forwarded finding that it is to make good. */
              findingId: string | null;
              /** @description What it said before each change. */
              earlier: ({
                  text: string;
                  /** @description 0 is the foundation. */
                  fromChapter: number;
                  /** @description Null for a standing override. */
                  toChapter: number | null;
                  character: string | null;
                  agent: (("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string) | null;
                  forbid: string[];
                  require: string[];
                })[];
              withdrawnAt: string | null;
              /** @description For the note of a redo: the version of `fromChapter` that it sent back, or 0 for work that had none. */
              sentBackVersion: number | null;
              /** @description The coordinator has yet to read it. */
              isUnread: boolean;
              /** @description Who said where its parts hold. While nobody has, it holds whole. */
              scopedBy: ("author" | "coordinator") | null;
              /** @description How it is understood. Each part reaches only the prompts of its own chapters. */
              parts: ({
                  text: string;
                  /** @description 0 is the foundation. */
                  fromChapter: number;
                  /** @description Null for a standing override. */
                  toChapter: number | null;
                  forbid: string[];
                  require: string[];
                })[];
              outlines: ({
                  chapter: number;
                  summary: string;
                  /** @description Before it followed overrides. Null for the author's own, which is left as it is. */
                  was: string | null;
                })[];
              calls: ({
                  id: string;
                  agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
                  chapter: number | null;
                  round: number;
                })[];
              chapters: ({
                  chapter: number;
                  version: number;
                  /** @enum {string} */
                  verdict: "obeyed" | "disobeyed" | "doubtful" | "unchecked";
                  findings: ({
                      /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
                      by: string;
                      rule: string;
                      /** @enum {string} */
                      severity: "warning" | "blocker";
                      /** @description Null for a fault of the whole chapter, or something missing from it. */
                      start: number | null;
                      end: number | null;
                      quote: string;
                      message: string;
                      fix: string;
                      /**
                       * @description Whether rewriting the paragraph would mend it.
                       * @enum {string}
                       */
                      reach: "passage" | "chapter";
                      /** @description The earlier words that it contradicts, if they were found in the book. */
                      earlier?: {
                        chapter: number;
                        quote: string;
                      };
                    })[];
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Withdraw an override from the next call on */
    delete: {
      parameters: {
        path: {
          id: string;
          overrideId: string;
        };
      };
      responses: {
        /** @description Default Response */
        204: {
          content: never;
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
    /** Change an override, or how it was understood, from the next call on */
    patch: {
      parameters: {
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
          overrideId: string;
        };
      };
      requestBody: {
        content: {
          "application/json": {
            text?: string;
            fromChapter?: number;
            toChapter?: number | null;
            /** @description Corrects how it was understood. With none it holds whole, and null has it read afresh. */
            parts?: (({
                text: string;
                fromChapter: number;
                toChapter: number | null;
              })[]) | null;
            character?: string | null;
            agent?: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | null;
            forbid?: string[];
            require?: string[];
            /** @description Any of the values that this edits, as you read them. If one has changed since, that is a 409. */
            base?: {
              [key: string]: unknown;
            };
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              id: string;
              text: string;
              /** @description 0 is the foundation. */
              fromChapter: number;
              /** @description Null for a standing override. */
              toChapter: number | null;
              character: string | null;
              agent: (("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string) | null;
              forbid: string[];
              require: string[];
              /** @description The forwarded finding that it is to make good. */
              findingId: string | null;
              /** @description What it said before each change. */
              earlier: ({
                  text: string;
                  /** @description 0 is the foundation. */
                  fromChapter: number;
                  /** @description Null for a standing override. */
                  toChapter: number | null;
                  character: string | null;
                  agent: (("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string) | null;
                  forbid: string[];
                  require: string[];
                })[];
              withdrawnAt: string | null;
              /** @description For the note of a redo: the version of `fromChapter` that it sent back, or 0 for work that had none. */
              sentBackVersion: number | null;
              /** @description The coordinator has yet to read it. */
              isUnread: boolean;
              /** @description Who said where its parts hold. While nobody has, it holds whole. */
              scopedBy: ("author" | "coordinator") | null;
              /** @description How it is understood. Each part reaches only the prompts of its own chapters. */
              parts: ({
                  text: string;
                  /** @description 0 is the foundation. */
                  fromChapter: number;
                  /** @description Null for a standing override. */
                  toChapter: number | null;
                  forbid: string[];
                  require: string[];
                })[];
              outlines: ({
                  chapter: number;
                  summary: string;
                  /** @description Before it followed overrides. Null for the author's own, which is left as it is. */
                  was: string | null;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/calls": {
    /** Page through the call journal */
    get: {
      parameters: {
        query?: {
          limit?: number;
          /** @description The `next` of the page before. */
          after?: number;
          agent?: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
          chapter?: number;
        };
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              items: components["schemas"]["Call"][];
              next: string | null;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/usage": {
    /** Calls, tokens and cost, by agent and by chapter */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description Requests sent, failed ones included. */
              calls: number;
              inputTokens: number;
              /** @description Part of inputTokens. */
              cachedTokens: number;
              /** @description Another part of inputTokens: those written to the provider's cache. */
              cacheWriteTokens: number;
              outputTokens: number;
              /** @description Null when a model that was used has no price. */
              cost: number | null;
              /** @description When only some calls have a price: what those cost, and how many have none. */
              partlyPriced?: {
                cost: number;
                unpricedCalls: number;
              };
              currency: string;
              /** @description Requests whose tokens were counted here, because the endpoint reported none. */
              estimatedCalls: number;
              byAgent: ({
                  /** @description Requests sent, failed ones included. */
                  calls: number;
                  inputTokens: number;
                  /** @description Part of inputTokens. */
                  cachedTokens: number;
                  /** @description Another part of inputTokens: those written to the provider's cache. */
                  cacheWriteTokens: number;
                  outputTokens: number;
                  /** @description Null when a model that was used has no price. */
                  cost: number | null;
                  /** @description When only some calls have a price: what those cost, and how many have none. */
                  partlyPriced?: {
                    cost: number;
                    unpricedCalls: number;
                  };
                  currency: string;
                  /** @description Requests whose tokens were counted here, because the endpoint reported none. */
                  estimatedCalls: number;
                  agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
                })[];
              byChapter: ({
                  /** @description Requests sent, failed ones included. */
                  calls: number;
                  inputTokens: number;
                  /** @description Part of inputTokens. */
                  cachedTokens: number;
                  /** @description Another part of inputTokens: those written to the provider's cache. */
                  cacheWriteTokens: number;
                  outputTokens: number;
                  /** @description Null when a model that was used has no price. */
                  cost: number | null;
                  /** @description When only some calls have a price: what those cost, and how many have none. */
                  partlyPriced?: {
                    cost: number;
                    unpricedCalls: number;
                  };
                  currency: string;
                  /** @description Requests whose tokens were counted here, because the endpoint reported none. */
                  estimatedCalls: number;
                  /** @description Null for work on the book as a whole. */
                  chapter: number | null;
                })[];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/estimates": {
    /** Forecast a brief's calls, tokens and cost, spending nothing */
    post: {
      requestBody: {
        content: {
          "application/json": {
            premise: string;
            title?: string;
            /** @description The name on the cover. */
            author?: string;
            /**
             * @description Default: the language of the premise.
             * @enum {string}
             */
            language?: "zh" | "en";
            /** @description Write Chinese in traditional characters. */
            traditional?: boolean;
            /**
             * Format: uuid
             * @description The id of a finished study, whose structure and style to borrow.
             */
            study?: string;
            /** @description standard (the default), novella, qidian, fanqie, jinjiang, or your own. */
            preset?: string;
            /** @description Changes to the preset's settings. */
            craft?: {
              /** @description Tries at bringing a draft within 15% of its length. */
              lengthRounds?: number;
              /** @description Above 1, a chapter is drafted longer and cut to no less than its length. */
              draftFactor?: number;
              polish?: {
                /** @description Rounds of scanning and rewriting the paragraphs that were hit. 0 is off. */
                rounds?: number;
                /** @description Red-line hits per 1,000 words above which a draft is polished. */
                threshold?: number;
                /** @description Polish every chapter throughout, for rhythm and natural speech. */
                whole?: boolean;
                /** @description Go through every chapter to bring its theme out. */
                theme?: boolean;
              };
              redLines?: {
                /** @description A rule with the name of a default rule takes its place. */
                add?: ({
                    name: string;
                    /** @description Matched whatever their case, and as whole words where words are spaced. */
                    phrases?: string[];
                    /** @description RE2 syntax. Matched within a paragraph, whatever the case. */
                    pattern?: string;
                    /** @description Something that the pattern finds, by which the studio lists it. */
                    example?: string;
                    /** @description Longer words within which a hit does not count, as 颤音 for 颤. */
                    exempt?: string[];
                    /**
                     * @description The ending is the text's last two paragraphs.
                     * @enum {string}
                     */
                    where?: "anywhere" | "ending";
                    /** @description What the polisher should do instead. */
                    advice?: string;
                  })[];
                /** @description Names of default rules. */
                remove?: string[];
                /** @description Words within which no rule's hit counts. */
                exempt?: string[];
                skipDialogue?: boolean;
                contract?: string[];
              };
              dials?: {
                [key: string]: "less" | "usual" | "more";
              };
              passScore?: number;
              /** @description A chapter without a hook fails. */
              hooks?: boolean;
              /** @description This many chapters without a payoff are a drought. */
              payoffEvery?: number | null;
              /** @description Titles, blurb and tags are offered at the foundation. */
              listing?: boolean;
              sensitivity?: {
                enabled?: boolean;
                /** @description The platform's content rules. */
                rules?: string[];
              };
              investigate?: {
                /** @description A warning of the checker's under one of these rules goes to an investigator. */
                tags?: ("character" | "knowledge" | "timeline" | "world" | "detail" | "fact" | "device" | "reveal" | "plan" | "point-of-view" | "override" | "litter")[];
                /** @description Investigations of one draft. */
                most?: number;
                /** @description Calls of one investigator. */
                steps?: number;
                /** @description 1 means that an investigator hands nothing on. */
                depth?: number;
                /** @description Once one question has taken this many, the next call must answer it. */
                tokens?: number;
                tools?: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
              };
              quotas?: {
                /** @description The fewest fact cards. */
                cards?: number;
                /** @description The fewest threads in the plot. */
                threads?: number;
                mainCharacters?: number | null;
                supportingCharacters?: number | null;
                /** @description In each chapter. */
                scenes?: number | null;
              };
              audit?: {
                /** @description The fewest paragraphs in a chapter. */
                completeness?: number | null;
                /** @description The least share of the planned length. */
                length?: number | null;
                dialogue?: {
                  least: number;
                  most: number;
                } | null;
                /** @description The least share of protagonists who change. */
                arcs?: number | null;
                cards?: number | null;
                /** @description The fewest that are planted and resolved. */
                threads?: number | null;
                /** @description The most contradictions. */
                continuity?: number | null;
                /** @description The most flagged passages. */
                sensitivity?: number | null;
                /** @description The least share of chapters that bear on the theme. */
                theme?: number | null;
                /** @description The least share of fact cards with a source. */
                sourcing?: number | null;
                /** @description The most slips. */
                pointOfView?: number | null;
                /** @description The fewest senses in a chapter's key scene. */
                senses?: number | null;
              };
              /** @description Standing advice, by agent. */
              guidance?: {
                [key: string]: string[];
              };
              /** @description What the first three chapters must do together. */
              opening?: string[];
              genre?: {
                names: string[];
                /** @default [] */
                tropes?: string[];
                /** @default [] */
                ladders?: {
                    name: string;
                    steps: string[];
                  }[];
                /** @default [] */
                pacing?: string[];
                /** @default [] */
                taboos?: string[];
                /** @default [] */
                scenes?: {
                    cues: string[];
                    prompt: string;
                  }[];
              } | null;
            };
            /** @description For the researcher. */
            sources?: {
                title: string;
                text: string;
                url?: string;
              }[];
            genre?: string;
            /** @description Default: 12. */
            chapters?: number;
            /** @description Default: 2500 in zh, 1800 in en. */
            wordsPerChapter?: number;
            /** @description The author's own, kept verbatim. It outranks what the agents invent. */
            material?: {
              characters?: string | string[];
              outline?: string | string[];
              notes?: string | string[];
              sample?: string | string[];
              avoid?: string | string[];
              /** @description For those who plot and check. The writer never sees them. */
              secrets?: string | ((string | ({
                  text: string;
                  /** @description The chapter in which it comes out. From there on, plans may tell it. */
                  revealIn?: number | null;
                }))[]);
            };
            /** @description Default: free, in which each arc finds its own shape. */
            structure?: string;
            /** @description A serial that does not wind up at its chapter count. */
            openEnded?: boolean;
            /**
             * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
             * @enum {string}
             */
            proposals?: "unverified" | "all";
            /**
             * @description Whether what comes in over MCP waits for the author. Default: it does.
             * @enum {string}
             */
            outsideAgents?: "propose" | "write";
            /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
            context?: ("standard" | "lean") | number;
            checkpoints?: false | {
              /** @description Choose among the conceptions before anything is built. Default: false. */
              conception?: boolean;
              foundation?: boolean;
              /** @description 0 means never. */
              everyChapters?: number;
              plans?: boolean;
              final?: boolean;
            };
            /** @enum {string} */
            onBlocked?: "wait" | "continue";
            budget?: {
              /** @description Input plus output, over the novel's life. */
              tokens?: number | null;
              /** @description In the currency of the prices in longhand.yaml. */
              cost?: number | null;
            };
            pace?: {
              /** @description Rest once this many chapters are written beyond the released ones. */
              buffer?: number | null;
              /** @description Write no more chapters than this in any 24 hours. */
              perDay?: number | null;
            };
            start?: boolean;
            rehearsal?: boolean;
          };
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              calls: number;
              inputTokens: number;
              /** @description The part of inputTokens that the provider's cache should have. */
              cachedTokens: number;
              outputTokens: number;
              /** @description Null when a model has no price. */
              cost: number | null;
              currency: string;
              /** @description Without the allowance for polishing and rewrites. */
              clean: {
                calls: number;
                inputTokens: number;
                /** @description The part of inputTokens that the provider's cache should have. */
                cachedTokens: number;
                outputTokens: number;
                /** @description Null when a model has no price. */
                cost: number | null;
                currency: string;
              };
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/estimate": {
    /** Forecast a novel to its end, from its own figures */
    get: {
      parameters: {
        path: {
          id: string;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              calls: number;
              inputTokens: number;
              /** @description The part of inputTokens that the provider's cache should have. */
              cachedTokens: number;
              outputTokens: number;
              /** @description Null when a model has no price. */
              cost: number | null;
              currency: string;
              /**
               * @description `novel` once it has chapters of its own to go by.
               * @enum {string}
               */
              basis: "brief" | "novel";
              remaining: {
                calls: number;
                inputTokens: number;
                /** @description The part of inputTokens that the provider's cache should have. */
                cachedTokens: number;
                outputTokens: number;
                /** @description Null when a model has no price. */
                cost: number | null;
                currency: string;
              };
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/models": {
    /** Each agent's model and fallbacks */
    get: {
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              missingSetting: string | null;
              /** @description What is wrong with the settings files, whose last good state is in force. */
              fault?: string;
              agents: ({
                  agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
                  models: {
                      model: string;
                      baseUrl: string;
                    }[];
                })[];
            };
          };
        };
      };
    };
  };
  "/mcp": {
    /** MCP over streamable HTTP */
    post: {
      responses: {
        /** @description Default Response */
        200: {
          content: never;
        };
      };
    };
  };
  "/novels/{id}/comments": {
    /**
     * Have readers' comments digested into suggestions
     * @description A comment to a line, a CSV with a column of comments, or JSON with `text` or `comments`. Up to 3,000.
     */
    post: {
      parameters: {
        query?: {
          encoding?: string;
          rehearsal?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/octet-stream": Blob | FormData;
          "multipart/form-data": Blob | FormData;
        };
      };
      responses: {
        /** @description Default Response */
        202: {
          content: {
            "application/json": components["schemas"]["Started"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/novels/{id}/source-files": {
    /** Give the researcher a file to read: TXT, Markdown, DOCX or EPUB */
    post: {
      parameters: {
        query?: {
          /** @description It gives the source its title. */
          filename?: string;
          /** @description Default: detected. */
          encoding?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
        path: {
          id: string;
        };
      };
      requestBody: {
        content: {
          "application/octet-stream": Blob | FormData;
          "multipart/form-data": Blob | FormData;
        };
      };
      responses: {
        /** @description Default Response */
        201: {
          content: {
            "application/json": {
              id: string;
              /** @enum {string} */
              origin: "author" | "search";
              title: string;
              url: string | null;
              characters: number;
              /** @description False until the researcher has made its cards. */
              read: boolean;
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/imports": {
    /**
     * Import a manuscript or an archive, calling no model
     * @description TXT, Markdown, EPUB, DOCX or a zip of chapter files, up to 100 MB packed or unpacked. An archive whose name ends in .longhand may be 2 GB.
     */
    post: {
      parameters: {
        query?: {
          /** @description It may hold the title and the author. */
          filename?: string;
          /** @description Show what would be imported, and store nothing. */
          preview?: string;
          /** @description Such as utf-8, gb18030, big5 or utf-16le. Default: detected. */
          encoding?: string;
          /** @description An RE2 pattern that each heading's line matches. */
          heading?: string;
          title?: string;
          author?: string;
          /** @description For the chapters that will be written after it. */
          preset?: string;
          genre?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
      };
      requestBody: {
        content: {
          "application/octet-stream": Blob | FormData;
          "multipart/form-data": Blob | FormData;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": components["schemas"]["Import"];
          };
        };
        /** @description Default Response */
        201: {
          content: {
            "application/json": components["schemas"]["Import"];
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
  "/rankings": {
    /**
     * Count what ranking lists hold, and have the scout propose premises
     * @description CSV, JSON or a saved page, up to 20 MB; a multipart form may hold 20 of them. Nothing is fetched.
     */
    post: {
      parameters: {
        query?: {
          filename?: string;
          encoding?: string;
          /** @description Only read and count, calling no model. */
          preview?: string;
          premises?: number;
          /** @description Of the premises. Default: that of the titles. */
          language?: "zh" | "en";
          rehearsal?: string;
        };
        header?: {
          /** @description A repeat with the same key gets the first answer, and does nothing. */
          "idempotency-key"?: string;
        };
      };
      requestBody: {
        content: {
          "application/octet-stream": Blob | FormData;
          "multipart/form-data": Blob | FormData;
        };
      };
      responses: {
        /** @description Default Response */
        200: {
          content: {
            "application/json": {
              /** @description Null in a preview. */
              jobId: string | null;
              rows: {
                  /** @description From 1, across all the lists. Counts and premises cite it. */
                  row: number;
                  list: string;
                  rank: number;
                  title: string;
                  author: string;
                  genre: string;
                  tags: string[];
                  blurb: string;
                }[];
              trends: {
                /** @description A book that is on several lists counts once. */
                books: number;
                genres: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
                tags: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
                titlePatterns: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
                titleWords: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
              };
              warnings: string[];
              /** @description The same warnings as codes. */
              warningCauses: components["schemas"]["Cause"][];
            };
          };
        };
        /** @description Default Response */
        202: {
          content: {
            "application/json": {
              /** @description Null in a preview. */
              jobId: string | null;
              rows: {
                  /** @description From 1, across all the lists. Counts and premises cite it. */
                  row: number;
                  list: string;
                  rank: number;
                  title: string;
                  author: string;
                  genre: string;
                  tags: string[];
                  blurb: string;
                }[];
              trends: {
                /** @description A book that is on several lists counts once. */
                books: number;
                genres: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
                tags: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
                titlePatterns: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
                titleWords: {
                    name: string;
                    count: number;
                    rows: number[];
                  }[];
              };
              warnings: string[];
              /** @description The same warnings as codes. */
              warningCauses: components["schemas"]["Cause"][];
            };
          };
        };
        /** @description Refused */
        "4XX": {
          content: {
            "application/problem+json": components["schemas"]["Problem"];
          };
        };
      };
    };
  };
}

export type webhooks = Record<string, never>;

export interface components {
  schemas: {
    ChapterInput: {
      /** @description No edit or move changes it. */
      id: string;
      number: number;
      label: string;
      /** @description The heading of the volume that it opens, in an imported book. */
      volume: string | null;
      title: string;
      words: number;
      version: number;
      /**
       * @description Who wrote what is new in this version.
       * @enum {string}
       */
      author: "model" | "author";
      /** @enum {string} */
      via: "run" | "edit" | "import" | "revision" | "restore" | "rename" | "outside" | "split" | "join";
      /** @description False for a draft that was accepted although it had blockers. */
      passed: boolean;
      /** @description False until the archivist has read an author's text into the bible. */
      read: boolean;
      released: boolean;
      locked: boolean;
      createdAt: string;
      text: string;
      findings: ({
          /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
          by: string;
          rule: string;
          /** @enum {string} */
          severity: "warning" | "blocker";
          /** @description Null for a fault of the whole chapter, or something missing from it. */
          start: number | null;
          end: number | null;
          quote: string;
          message: string;
          fix: string;
          /**
           * @description Whether rewriting the paragraph would mend it.
           * @enum {string}
           */
          reach: "passage" | "chapter";
          /** @description The earlier words that it contradicts, if they were found in the book. */
          earlier?: {
            chapter: number;
            quote: string;
          };
        })[];
    };
    /** @description A stable code with its values, from which a client can word the text itself. */
    CauseInput: {
      code: string;
      [key: string]: unknown;
    };
    ProblemInput: {
      title: string;
      status: number;
      /** @description Stable; match on this. */
      code: string;
      /** @description What happened, and what to do. */
      detail: string;
      /** @description The particulars of `detail`, by `code`. */
      values?: {
        [key: string]: unknown;
      };
      errors?: {
          path: string;
          message: string;
          cause?: components["schemas"]["CauseInput"];
        }[];
    };
    /** @description The provider is down or throttled, and is tried again with nobody's help. `retry` tries it now. */
    ProviderWaitInput: {
      /** @description The provider's last words. */
      reason: string;
      since: string;
      nextTryAt: string;
    };
    EntityInput: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      /** @enum {string} */
      kind: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
      name: string;
      aliases: string[];
      datedAliases: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          name: string;
        })[];
      /** @description Entities that have turned out to be this one, each dated to the reveal. */
      merges: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          entityId: string;
          name: string;
        })[];
      description: string | null;
      /** @description The value of each attribute at that time. */
      facts: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          attribute: string;
          /** @description Empty, in a history, where the attribute ceased to hold. */
          value: string;
          /** @description It lapses once more of the story's days than this have passed. */
          days: number | null;
          /** @description In `/bible`: it is the last on record, but no agent is shown it any more. */
          lapsed?: boolean;
        })[];
      steps: string[] | null;
      card: ({
        /** @enum {string} */
        role: "protagonist" | "antagonist" | "supporting";
        traits: string[];
        desire: string;
        fear: string;
        sampleLines: string[];
        formsOfAddress: string;
        underPressure: string;
        atEase: string;
        never: string;
        /** @description Intended, not yet fact. The writer is not shown it. */
        arc: string;
      }) | null;
    };
    StoryEventInput: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      /** @description An event with a key that is already known is not recorded again. */
      key: string;
      summary: string;
      /** @description When it happened within the story. */
      time: string;
      who: string[];
      /** @description The keys of the events that led to it. */
      causes: string[];
    };
    ThreadInput: {
      id: string;
      name: string;
      /**
       * @description `chapter` for one that was found while writing, until it is plotted.
       * @enum {string}
       */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      setup: string;
      payoff: string | null;
      /** @description Where it is meant to be planted. */
      plantIn: number | null;
      /** @description It should be paid off from this chapter to `dueBy`. */
      dueFrom: number | null;
      dueBy: number | null;
      /** @enum {string} */
      status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
      /** @description What last happened to it. */
      note: string | null;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @description The key of the event that resolved it. */
      resolvedBy: string | null;
      history: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          /** @enum {string} */
          status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
          note: string;
        })[];
    };
    ChangeInput: ({
      quote?: string;
      /** @constant */
      type: "entity";
      /** @enum {string} */
      kind: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
      name: string;
      aliases?: string[];
      description?: string;
      steps?: string[];
      card?: {
        /** @enum {string} */
        role: "protagonist" | "antagonist" | "supporting";
        traits: string[];
        desire: string;
        fear: string;
        sampleLines: string[];
        formsOfAddress: string;
        underPressure: string;
        atEase: string;
        never: string;
        /** @description Intended, not yet fact. The writer is not shown it. */
        arc: string;
      };
    }) | {
      quote?: string;
      /** @constant */
      type: "identity";
      name: string;
      is: string;
    } | {
      quote?: string;
      /** @constant */
      type: "fact";
      entity: string;
      attribute: string;
      /** @description Empty ends the fact. */
      value: string;
      /** @description For how many of the story's days it holds. */
      days?: number;
    } | {
      quote?: string;
      /** @constant */
      type: "relationship";
      from: string;
      to: string;
      nature: string;
    } | {
      quote?: string;
      /** @constant */
      type: "secret";
      name: string;
      truth: string;
      knownBy: string[];
      keptFrom?: string[];
      isPublic?: boolean;
    } | {
      quote?: string;
      /** @constant */
      type: "time";
      /** @description How many days have passed since the chapter before ended. */
      days: number;
      time: string;
    } | {
      quote?: string;
      /** @constant */
      type: "appointment";
      name: string;
      /** @description Empty ends the appointment. */
      what: string;
      /** @description How many days after the chapter's end it is. */
      days: number;
    } | {
      quote?: string;
      /** @constant */
      type: "event";
      key: string;
      summary: string;
      time: string;
      who: string[];
      causes: string[];
    } | ({
      quote?: string;
      /** @constant */
      type: "thread";
      name: string;
      setup: string;
      payoff?: string | null;
      plantIn?: number | null;
      dueFrom?: number | null;
      dueBy?: number | null;
    }) | ({
      quote?: string;
      /** @constant */
      type: "thread-change";
      name: string;
      /** @enum {string} */
      status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
      note: string;
      event?: string;
    });
    SeriesInput: {
      /** @description The same for all its books, wherever they are imported. */
      id: string;
      /** @description That of its first book. */
      title: string;
      /** @description This book's place in it, from 1. */
      number: number;
      /** @description The title of the book before. */
      follows: string | null;
      /** @description Chapters of earlier books that had not been read into the bible which this one began with. */
      unread: number;
      /** @description Drafts in those books that were not yet versions, and so did not come along. */
      drafts: number;
      /** @description Proposed changes to that bible which were still waiting, and so are not in this one. */
      undecided: number;
    };
    WorkingCopyInput: {
      title: string;
      text: string;
      /** @description The version that it was typed on. 0 for the chapter after the last. */
      baseVersion: number;
      /** @description Changes with each write. Send it back, so as to overwrite nobody. */
      stamp: string;
      /** @description The editor that wrote it last. */
      writer: string | null;
      /** @description False if it is just the current version. */
      isDraft: boolean;
      /** @description The chapter is no longer in the book. */
      isGone: boolean;
      /** @description The chapter is released. This is its version, and any draft waits. */
      isLocked: boolean;
      /** @description A version that came after the draft was begun, with the one that the draft was typed on. */
      newer: {
        version: number;
        title: string;
        text: string;
        base: {
          title: string;
          text: string;
          /** @description The version that it was typed on. 0 for the chapter after the last. */
          baseVersion: number;
        };
      } | null;
    };
    ProposalInput: {
      id: string;
      chapter: number;
      change: components["schemas"]["ChangeInput"] | ({
        /** @constant */
        type: "chapter";
        title?: string;
        text: string;
        baseVersion?: number;
      } | ({
        /** @constant */
        type: "passage";
        /** @description Words that stand once in the chapter. */
        quote: string;
        /** @description What takes their place. */
        text: "" | string;
      }) | ({
        /** @constant */
        type: "outline";
        /** @default */
        title?: "" | string;
        summary: string;
      }) | ({
        /** @constant */
        type: "plan";
        plan: {
          title: string;
          /** @default */
          stage?: string;
          /**
           * @default rise
           * @enum {string}
           */
          beat?: "set-up" | "rise" | "climax" | "fall";
          /** @default false */
          breather?: boolean;
          /**
           * @description Keys of earlier events.
           * @default []
           */
          causes?: string[];
          goal: string;
          /**
           * @default people
           * @enum {string}
           */
          conflictKind?: "people" | "world" | "self";
          /** @default */
          conflict?: string;
          /** @default [] */
          cast?: ({
              name: string;
              /** @default */
              mood?: string;
              /**
               * @default present
               * @enum {string}
               */
              appears?: "present" | "memory" | "ghost" | "returned";
            })[];
          scenes: {
              /** @default */
              setting?: string;
              /** @description Whom it is told through. */
              viewpoint?: string;
              action: string;
              /** @default [] */
              details?: string[];
            }[];
          /** @default */
          climax?: string;
          /** @default */
          twist?: string;
          /**
           * @description Whose understanding changes, and how.
           * @default {}
           */
          insight?: {
            /** @default */
            who?: string;
            /** @default */
            learns?: string;
          };
          /**
           * @description What it leaves for later chapters to grow from.
           * @default
           */
          seed?: string;
          /** @description How it is to differ from the chapters before. */
          unlike?: string;
          /** @description What the reader learns. */
          learns?: string;
          /** @description What the writer is to know, and the reader not yet. */
          withheld?: string;
          /** @default [] */
          plant?: string[];
          /** @description What its plants will come to mean. */
          meanings?: {
              name: string;
              means: string;
            }[];
          /** @default [] */
          resolve?: string[];
          /**
           * @description Whose rank leaps or falls here, which the guard then allows.
           * @default []
           */
          leaps?: string[];
          /**
           * @default question
           * @enum {string}
           */
          endingKind?: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
          /** @default */
          ending?: string;
        };
      }) | {
        /** @constant */
        type: "summary";
        /** @description The whole story so far. */
        text: string;
      } | {
        /** @constant */
        type: "review";
        assessment: string;
        /** @default [] */
        findings?: {
            quote: string;
            message: string;
            fix?: string;
          }[];
        /** @default [] */
        strengths?: string[];
      });
      gist: string;
      /** @enum {string} */
      reason: "quote-not-found" | "unknown-status" | "unknown-name" | "name-not-found" | "proposal-mode" | "outside-agent" | "conversation";
      /** @enum {string} */
      status: "pending" | "accepted" | "rejected" | "superseded";
    };
    ChapterTimeInput: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      /** @description The day of the story on which chapter `since` ends. */
      day: number;
      daysPassed: number;
      /** @description The date and the hour, as the book gives them. */
      time: string;
    };
    AppointmentInput: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      name: string;
      what: string;
      /** @description The day of the story that it is set for. */
      day: number;
    };
    /** @description The conceptions that were offered. They give the book's secrets away. */
    DevelopmentInput: {
      conceptions: {
          number: number;
          title: string;
          story: string;
          engine: string;
          cost: string;
          promise: string;
          hidden: string;
          lasts: string;
          critic?: {
            best: string;
            obvious: string;
            borrowed: string;
            unsustainable: string;
          };
        }[];
      /** @description The critic's first choice. Null if the critic is switched off. */
      chosen: number | null;
      /** @description The critic's, on its choice. */
      advice: string;
      /** @description The one that the author took by its number. */
      picked: number | null;
    };
    /** @description What the author has set in the charter, which no redo replaces. */
    OwnCharterInput: {
      conception?: {
        story?: string;
        engine?: string;
        cost?: string;
        promise?: string;
        hidden?: string;
        lasts?: string;
      };
      logline?: string;
      theme?: string;
      coreConflict?: string;
      pointOfView?: string;
      tense?: string;
      tone?: string;
      givens?: string[];
      bannedWords?: string[];
    };
    StartedInput: {
      jobId: string;
    };
    CallInput: {
      id: string;
      takeId: string;
      step: string;
      agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
      chapter: number | null;
      round: number;
      ask: number;
      /** @description Of the last attempt, as is `outcome`. */
      model: string | null;
      outcome: ("completed" | "interrupted" | "adapted" | "overflow" | "passing" | "auth" | "quota" | "moderation" | "region" | "address" | "refused") | null;
      /** @description Its layers and cuts, before any shrinking for a small window. */
      context: ({
        tokens: number;
        /** @description Null for an agent whose context is bounded by counts alone. */
        budget: number | null;
        layers: {
            name: string;
            tokens: number;
            /** @description How many whole items were cut. */
            dropped: number;
            droppedItems: string[];
          }[];
        warnings: string[];
      }) | null;
      /** @description The overrides in its prompt. */
      overrideIds: string[];
      /** @description Why nothing from this call was used. */
      problem: string | null;
      inputTokens: number;
      cachedTokens: number;
      cacheWriteTokens: number;
      outputTokens: number;
      /** @description The endpoint reported no usage, so the tokens were counted here. */
      estimated: boolean;
      cost: number | null;
      attempts: ({
          number: number;
          endpoint: string;
          model: string;
          /** @description The body as it was sent, with the full prompt in `messages`. */
          request: {
            [key: string]: unknown;
          };
          /** @description Raw, as far as it arrived. */
          reply: string;
          reasoning: string;
          finishReason: string | null;
          /** @description Null while it is in flight. */
          outcome: ("completed" | "interrupted" | "adapted" | "overflow" | "passing" | "auth" | "quota" | "moderation" | "region" | "address" | "refused") | null;
          error: string | null;
          inputTokens: number;
          cachedTokens: number;
          cacheWriteTokens: number;
          outputTokens: number;
          /** @description The endpoint reported no usage, so the tokens were counted here. */
          estimated: boolean;
          cost: number | null;
          startedAt: unknown;
          firstTokenMs: number | null;
          endedAt: unknown;
        })[];
    };
    ContradictionInput: {
      chapter: number;
      quote: string;
      /** @description To confirm or dismiss it by. */
      findingId: string;
      /** @description What it contradicts. */
      earlier: {
        chapter: number;
        quote: string;
      };
      rule: string;
      /** @enum {string} */
      severity: "warning" | "blocker";
      /** @enum {string} */
      status: "open" | "confirmed" | "dismissed" | "revised" | "forwarded";
      message: string;
      fix: string;
      /** @description Later places where the same conflict shows. */
      repeats: {
          chapter: number;
          quote: string;
          /** @description To confirm or dismiss it by. */
          findingId: string;
          message: string;
        }[];
    };
    ReaderNoteInput: {
      chapterId: string;
      note: string;
      /** @description 0 while there has never been one. */
      version: number;
    };
    SummaryInput: {
      version: number;
      /** @enum {string} */
      maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
      createdAt: string;
      /** @description It covers the chapters from this one to `chapter`. */
      from: number;
      chapter: number;
      text: string;
    };
    StudyInput: {
      title: string;
      lessons: {
        opening: string;
        structure: string;
        pacing: string;
        hooks: string;
        roles: string[];
        style: string[];
      };
      /** @description Measured by code. */
      traits: {
        words: number;
        paragraphs: number;
        /** @description Mean words. */
        sentenceLength: number;
        /** @description The standard deviation of that, over the mean. */
        sentenceVariety: number;
        /** @description Mean words. */
        paragraphLength: number;
        dialogueShare: number;
        /** @description Of sentences. */
        exclamationShare: number;
      };
      /** @description The book's people and coinages, which a novel that cites this may not use. */
      names: string[];
      chapters: ({
          function: string;
          opening: string;
          pace: number;
          payoffs: {
              kind: string;
              quote: string;
            }[];
          /** @enum {string} */
          endingKind: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
          hook: string;
          cast: {
              name: string;
              role: string;
            }[];
          coinages: string[];
          chapter: number;
          traits: {
            words: number;
            paragraphs: number;
            /** @description Mean words. */
            sentenceLength: number;
            /** @description The standard deviation of that, over the mean. */
            sentenceVariety: number;
            /** @description Mean words. */
            paragraphLength: number;
            dialogueShare: number;
            /** @description Of sentences. */
            exclamationShare: number;
          };
        })[];
    };
    ComparisonEstimateInput: {
      calls: number;
      inputTokens: number;
      /** @description The part of inputTokens that the provider's cache should have. */
      cachedTokens: number;
      outputTokens: number;
      /** @description Null when a model has no price. */
      cost: number | null;
      currency: string;
      /** @description How many are compared. */
      chapters: number;
      /** @description The length of the whole book. */
      of: number;
      wordsPerChapter: number;
      rehearsal: boolean;
      longhand: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
      chat: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
      judges: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
    };
    ChapterDraftInput: {
      title: string;
      text: string;
      /** @description The version that it was typed on. 0 for the chapter after the last. */
      baseVersion: number;
      /** @description Null for the chapter after the last. */
      chapterId: string | null;
      /** @description Changes with each write. Send it back, so as to overwrite nobody. */
      stamp: string;
    };
    DraftHeadInput: {
      id: string;
      chapterId: string | null;
      /** @description Where its chapter stands. Null if it is set aside. */
      number: number | null;
      label: string;
      title: string;
      words: number;
      setAside: ("gone" | "released" | "rewound" | "discarded" | "replaced" | "late") | null;
      savedAt: unknown;
    };
    ImpactInput: {
      id: string;
      chapter: number;
      /** @description Of the chapter that was edited. Null for an edit of the bible, or a change of order. */
      version: number | null;
      changes: ({
          /** @enum {string} */
          action: "added" | "retracted";
          kind: string;
          since: number;
          gist: string;
          quote: string | null;
        })[];
      chapters: ({
          chapter: number;
          /** @description The gists of the changes that it relied on. None, if it follows a changed ending. */
          on: string[];
          /** @description After a change of order: whether it now follows another chapter. */
          follows?: boolean;
          /** @description A place where it does. */
          quote: string | null;
          /**
           * @description `forwarded` is left to a coming chapter to make good, `settled` was mended or dismissed, and `undone` relied on an edit that has been taken back.
           * @enum {string}
           */
          state: "unchecked" | "holds" | "conflicts" | "forwarded" | "settled" | "undone";
          /** @description Those that still stand. Null until the checker has read it. */
          conflicts: (({
              /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
              by: string;
              rule: string;
              /** @enum {string} */
              severity: "warning" | "blocker";
              /** @description Null for a fault of the whole chapter, or something missing from it. */
              start: number | null;
              end: number | null;
              quote: string;
              message: string;
              fix: string;
              /**
               * @description Whether rewriting the paragraph would mend it.
               * @enum {string}
               */
              reach: "passage" | "chapter";
              /** @description The earlier words that it contradicts, if they were found in the book. */
              earlier?: {
                chapter: number;
                quote: string;
              };
            })[]) | null;
        })[];
      /** @description Of the check, once one is started. */
      jobId: string | null;
      createdAt: unknown;
    };
    JobInput: {
      id: string;
      /** @description Whose budget and call journal it uses. */
      novelId: string;
      /** @enum {string} */
      kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
      /** @enum {string} */
      status: "running" | "waiting" | "completed" | "cancelled";
      done: number;
      steps: number;
      rehearsal: boolean;
      checkpoint: ({
        id: string;
        /** @enum {string} */
        kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
        chapter: number | null;
        reason: string;
        /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
        cause?: components["schemas"]["CauseInput"] | null;
      }) | null;
      createdAt: unknown;
      links: {
        temporal: string | null;
      };
      providerWait: components["schemas"]["ProviderWaitInput"] | null;
      usage: {
        /** @description Requests sent, failed ones included. */
        calls: number;
        inputTokens: number;
        /** @description Part of inputTokens. */
        cachedTokens: number;
        /** @description Another part of inputTokens: those written to the provider's cache. */
        cacheWriteTokens: number;
        outputTokens: number;
        /** @description Null when a model that was used has no price. */
        cost: number | null;
        /** @description When only some calls have a price: what those cost, and how many have none. */
        partlyPriced?: {
          cost: number;
          unpricedCalls: number;
        };
        currency: string;
        /** @description Requests whose tokens were counted here, because the endpoint reported none. */
        estimatedCalls: number;
      };
      /** @description Null until it is completed. Its shape depends on the kind. */
      result: unknown;
    };
    NovelInput: {
      id: string;
      title: string;
      author: string | null;
      blurb: string | null;
      /** @enum {string} */
      language: "zh" | "en";
      /** @enum {string} */
      status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
      /** @enum {string} */
      phase: "foundation" | "researching" | "outlining" | "writing" | "reading" | "resting" | "finishing" | "done";
      chaptersDone: number;
      chaptersPlanned: number;
      /** @description Of those done, how many the archivist has read into the bible. */
      chaptersRead: number;
      chaptersImported: number;
      /** @description What is unread is being read now, whatever the status. */
      isReading: boolean;
      /** @description How many chapters readers have seen. */
      released: number;
      /** @description Released chapters that may be changed all the same. */
      unlocked: number[];
      pace: {
        /** @description Rest once this many chapters are written beyond the released ones. */
        buffer?: number | null;
        /** @description Write no more chapters than this in any 24 hours. */
        perDay?: number | null;
      };
      /** @description While the phase is `resting`, unless it waits for a release or for the author. */
      restsUntil: string | null;
      /** @description The chapter after the last has a draft, so the agents do not write it. */
      authorHasNext: boolean;
      /** @description A chapter that is being saved again and again is read at `until`, unless it is saved once more. */
      settling: {
        chapter: number;
        until: string;
      } | null;
      /** @enum {string} */
      place: "library" | "shelf" | "bin" | "errand";
      /** @description The novel that this was shelved or forked from. */
      copyOf: string | null;
      series: components["schemas"]["SeriesInput"] | null;
      rehearsal: boolean;
      /** @description What the author should know, such as that this is a rehearsal and why. */
      notices: string[];
      /** @description The same notices as codes. */
      noticeCauses: components["schemas"]["CauseInput"][];
      checkpoint: ({
        id: string;
        /** @enum {string} */
        kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
        chapter: number | null;
        reason: string;
        /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
        cause?: components["schemas"]["CauseInput"] | null;
      }) | null;
      providerWait: components["schemas"]["ProviderWaitInput"] | null;
      /** @description It should be at work, and has made no progress since then. */
      stalledSince: string | null;
      usage: {
        /** @description Requests sent, failed ones included. */
        calls: number;
        inputTokens: number;
        /** @description Part of inputTokens. */
        cachedTokens: number;
        /** @description Another part of inputTokens: those written to the provider's cache. */
        cacheWriteTokens: number;
        outputTokens: number;
        /** @description Null when a model that was used has no price. */
        cost: number | null;
        /** @description When only some calls have a price: what those cost, and how many have none. */
        partlyPriced?: {
          cost: number;
          unpricedCalls: number;
        };
        currency: string;
        /** @description Requests whose tokens were counted here, because the endpoint reported none. */
        estimatedCalls: number;
      };
      budget: {
        /** @description Input plus output, over the novel's life. */
        tokens?: number | null;
        /** @description In the currency of the prices in longhand.yaml. */
        cost?: number | null;
      };
      checkpoints: {
        /** @description Choose among the conceptions before anything is built. Default: false. */
        conception?: boolean;
        foundation: boolean;
        /** @description 0 means never. */
        everyChapters: number;
        plans: boolean;
        final: boolean;
      };
      /** @enum {string} */
      onBlocked: "wait" | "continue";
      openEnded: boolean;
      /**
       * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
       * @enum {string}
       */
      proposals: "unverified" | "all";
      /**
       * @description Whether what comes in over MCP waits for the author. Default: it does.
       * @enum {string}
       */
      outsideAgents: "propose" | "write";
      pendingProposals: number;
      /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
      context: ("standard" | "lean") | number;
      brief: {
        premise: string;
        title: string | null;
        /** @enum {string} */
        language: "zh" | "en";
        traditional: boolean;
        study: string | null;
        preset: string;
        genre: string | null;
        structure: string;
        wordsPerChapter: number;
        material: {
          characters?: string | string[];
          outline?: string | string[];
          notes?: string | string[];
          sample?: string | string[];
          avoid?: string | string[];
        };
      };
      /** @description Give it as Last-Event-ID to hear only what happens from now on. */
      lastEventId: number;
      createdAt: string;
      workflowId: string;
      links: {
        temporal: string | null;
        /** @description A path on this server. */
        studio: string;
      };
    };
    ImportInput: {
      /** @description Null in a preview. */
      id: string | null;
      title: string;
      author: string | null;
      /** @enum {string} */
      language: "zh" | "en";
      format: string;
      encoding: string;
      chapters: ({
          number: number;
          label: string;
          title: string;
          words: number;
          volume: string | null;
        })[];
      /** @description The start of what is kept aside, in private. */
      matter: {
        front: string;
        back: string;
      };
      warnings: string[];
      /** @description The same warnings as codes. */
      warningCauses: components["schemas"]["CauseInput"][];
      /** @description Of reading it into the bible, which `resume` starts. */
      estimate: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
    };
    OutlineInput: {
      version: number;
      /** @enum {string} */
      maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
      createdAt: string;
      chapter: number;
      /** @default */
      title?: string;
      summary: string;
      /**
       * @description What the reader is given to enjoy in it, if anything.
       * @default
       */
      payoff?: string;
      /**
       * @description The threads that it is to pay off, by name.
       * @default []
       */
      resolve?: string[];
    };
    BoardInput: {
      written: ({
          /** @description No edit or move changes it. */
          id: string;
          number: number;
          label: string;
          title: string;
          words: number;
          /** @description Null until the chapter is read. */
          summary: {
            text: string;
            version: number;
          } | null;
          /** @description The first words of its text. */
          opening: string;
        })[];
      /** @description In order. A chapter that has no outline is left out. */
      coming: ({
          version: number;
          /** @enum {string} */
          maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
          createdAt: string;
          chapter: number;
          /** @default */
          title?: string;
          summary: string;
          /**
           * @description What the reader is given to enjoy in it, if anything.
           * @default
           */
          payoff?: string;
          /**
           * @description The threads that it is to pay off, by name.
           * @default []
           */
          resolve?: string[];
          /** @description No edit or move changes it. */
          id: string;
          label: string;
          /** @description The author has given the chapter a plan, which outranks its outline. */
          hasOwnPlan: boolean;
        })[];
      /** @description Those of an imported book, and then those of the plot, written or not. */
      volumes: {
          /** @description The chapter that opens it. */
          from: number;
          title: string;
        }[];
      /** @description The first chapter that is not written. */
      next: number;
      nextPlan: ({
        title: string;
        /** @default */
        stage?: string;
        /**
         * @default rise
         * @enum {string}
         */
        beat?: "set-up" | "rise" | "climax" | "fall";
        /** @default false */
        breather?: boolean;
        /**
         * @description Keys of earlier events.
         * @default []
         */
        causes?: string[];
        goal: string;
        /**
         * @default people
         * @enum {string}
         */
        conflictKind?: "people" | "world" | "self";
        /** @default */
        conflict?: string;
        /** @default [] */
        cast?: ({
            name: string;
            /** @default */
            mood?: string;
            /**
             * @default present
             * @enum {string}
             */
            appears?: "present" | "memory" | "ghost" | "returned";
          })[];
        scenes: {
            /** @default */
            setting?: string;
            /** @description Whom it is told through. */
            viewpoint?: string;
            action: string;
            /** @default [] */
            details?: string[];
          }[];
        /** @default */
        climax?: string;
        /** @default */
        twist?: string;
        /**
         * @description Whose understanding changes, and how.
         * @default {}
         */
        insight?: {
          /** @default */
          who?: string;
          /** @default */
          learns?: string;
        };
        /**
         * @description What it leaves for later chapters to grow from.
         * @default
         */
        seed?: string;
        /** @description How it is to differ from the chapters before. */
        unlike?: string;
        /** @description What the reader learns. */
        learns?: string;
        /** @description What the writer is to know, and the reader not yet. */
        withheld?: string;
        /** @default [] */
        plant?: string[];
        /** @description What its plants will come to mean. */
        meanings?: {
            name: string;
            means: string;
          }[];
        /** @default [] */
        resolve?: string[];
        /**
         * @description Whose rank leaps or falls here, which the guard then allows.
         * @default []
         */
        leaps?: string[];
        /**
         * @default question
         * @enum {string}
         */
        endingKind?: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
        /** @default */
        ending?: string;
      }) | null;
      /** @description The agents have begun that one. */
      isUnderWay: boolean;
    };
    ArcInput: {
      from: number;
      to: number;
      /** @description Of what was written before it. */
      review: {
        working: string;
        recurring: string[];
        promise: string;
        flat: string[];
        expected: string;
        /** @default [] */
        threads?: {
            name: string;
            /** @default 0 */
            dueFrom?: number;
            dueBy: number;
          }[];
        shape: string;
      } | null;
      /** @description The volume, if the review revised it. */
      volume: {
        /** @description Its place in the plot's volumes, from 1. */
        number: number;
        summary: string;
        /** @description The author had edited the plot, so this is not in it. */
        isSuggestion: boolean;
      } | null;
    };
    MaterialInput: {
      characters: (string | string[]) | null;
      outline: (string | string[]) | null;
      notes: (string | string[]) | null;
      sample: (string | string[]) | null;
      avoid: (string | string[]) | null;
      /** @description For those who plot and check. The writer never sees them. */
      secrets: string | ((string | ({
          text: string;
          /** @description The chapter in which it comes out. From there on, plans may tell it. */
          revealIn?: number | null;
        }))[]);
      /** @description The cast sheet has changes that are not yet in the bible. */
      castIsUnread: boolean;
      /** @description The coming chapters are plotted again before the next is begun. */
      willReplot: boolean;
    };
    ChapterPlanInput: {
      version: number;
      /** @enum {string} */
      maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
      createdAt: string;
      chapter: number;
      plan: {
        title: string;
        /** @default */
        stage?: string;
        /**
         * @default rise
         * @enum {string}
         */
        beat?: "set-up" | "rise" | "climax" | "fall";
        /** @default false */
        breather?: boolean;
        /**
         * @description Keys of earlier events.
         * @default []
         */
        causes?: string[];
        goal: string;
        /**
         * @default people
         * @enum {string}
         */
        conflictKind?: "people" | "world" | "self";
        /** @default */
        conflict?: string;
        /** @default [] */
        cast?: ({
            name: string;
            /** @default */
            mood?: string;
            /**
             * @default present
             * @enum {string}
             */
            appears?: "present" | "memory" | "ghost" | "returned";
          })[];
        scenes: {
            /** @default */
            setting?: string;
            /** @description Whom it is told through. */
            viewpoint?: string;
            action: string;
            /** @default [] */
            details?: string[];
          }[];
        /** @default */
        climax?: string;
        /** @default */
        twist?: string;
        /**
         * @description Whose understanding changes, and how.
         * @default {}
         */
        insight?: {
          /** @default */
          who?: string;
          /** @default */
          learns?: string;
        };
        /**
         * @description What it leaves for later chapters to grow from.
         * @default
         */
        seed?: string;
        /** @description How it is to differ from the chapters before. */
        unlike?: string;
        /** @description What the reader learns. */
        learns?: string;
        /** @description What the writer is to know, and the reader not yet. */
        withheld?: string;
        /** @default [] */
        plant?: string[];
        /** @description What its plants will come to mean. */
        meanings?: {
            name: string;
            means: string;
          }[];
        /** @default [] */
        resolve?: string[];
        /**
         * @description Whose rank leaps or falls here, which the guard then allows.
         * @default []
         */
        leaps?: string[];
        /**
         * @default question
         * @enum {string}
         */
        endingKind?: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
        /** @default */
        ending?: string;
      };
    };
    InvestigationInput: {
      id: string;
      parentId: string | null;
      /** @description The agent that spawned it, or `author`. */
      parent: string;
      chapter: number | null;
      /** @enum {string} */
      trigger: "explicit" | "tag" | "fallback";
      question: string;
      tools: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
      context: {
        injected: string[];
        trimmed: string[];
      };
      steps: ({
          /** @enum {string} */
          tool: "look-up" | "search" | "read-chapter" | "bible" | "ask";
          argument: string;
          chapter: number | null;
          result: string;
          callId: string | null;
        })[];
      result: {
        answer: string;
        /** @description Each was found in its chapter. With none, the answer is unsupported. */
        quotes: {
            chapter: number;
            quote: string;
          }[];
        /** @description For a doubt about a draft: whether the book contradicts it. */
        conflict: boolean;
        draftQuote: string;
      } | null;
      spawnedAt: unknown;
      mergedAt: unknown;
      children: components["schemas"]["InvestigationInput"][];
    };
    TurnInput: {
      /** @enum {string} */
      status: "running" | "waiting" | "completed" | "cancelled";
      rehearsal: boolean;
      createdAt: unknown;
      jobId: string;
      question: string;
      followsUp: boolean;
      answer: string | null;
      quotes: {
          chapter: number;
          quote: string;
        }[];
      proposals: components["schemas"]["ProposalInput"][];
      usage: ({
        /** @description Requests sent, failed ones included. */
        calls: number;
        inputTokens: number;
        /** @description Part of inputTokens. */
        cachedTokens: number;
        /** @description Another part of inputTokens: those written to the provider's cache. */
        cacheWriteTokens: number;
        outputTokens: number;
        /** @description Null when a model that was used has no price. */
        cost: number | null;
        /** @description When only some calls have a price: what those cost, and how many have none. */
        partlyPriced?: {
          cost: number;
          unpricedCalls: number;
        };
        currency: string;
        /** @description Requests whose tokens were counted here, because the endpoint reported none. */
        estimatedCalls: number;
      }) | null;
    };
    ChapterFindingInput: {
      /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
      by: string;
      rule: string;
      /** @enum {string} */
      severity: "warning" | "blocker";
      /** @description Null for a fault of the whole chapter, or something missing from it. */
      start: number | null;
      end: number | null;
      quote: string;
      message: string;
      fix: string;
      /**
       * @description Whether rewriting the paragraph would mend it.
       * @enum {string}
       */
      reach: "passage" | "chapter";
      /** @description The earlier words that it contradicts, if they were found in the book. */
      earlier?: {
        chapter: number;
        quote: string;
      };
      id: string;
      chapter: number;
      /** @enum {string} */
      status: "open" | "confirmed" | "dismissed" | "revised" | "forwarded";
      /** @description Its words, or the earlier ones that they contradict, are no longer in the book. */
      outdated: boolean;
      jobId: string | null;
    };
    SensitiveWordsInput: {
      words: string[];
      /** @description 0 while there has never been a list. */
      version: number;
    };
    Chapter: {
      /** @description No edit or move changes it. */
      id: string;
      number: number;
      label: string;
      /** @description The heading of the volume that it opens, in an imported book. */
      volume: string | null;
      title: string;
      words: number;
      version: number;
      /**
       * @description Who wrote what is new in this version.
       * @enum {string}
       */
      author: "model" | "author";
      /** @enum {string} */
      via: "run" | "edit" | "import" | "revision" | "restore" | "rename" | "outside" | "split" | "join";
      /** @description False for a draft that was accepted although it had blockers. */
      passed: boolean;
      /** @description False until the archivist has read an author's text into the bible. */
      read: boolean;
      released: boolean;
      locked: boolean;
      createdAt: string;
      text: string;
      findings: ({
          /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
          by: string;
          rule: string;
          /** @enum {string} */
          severity: "warning" | "blocker";
          /** @description Null for a fault of the whole chapter, or something missing from it. */
          start: number | null;
          end: number | null;
          quote: string;
          message: string;
          fix: string;
          /**
           * @description Whether rewriting the paragraph would mend it.
           * @enum {string}
           */
          reach: "passage" | "chapter";
          /** @description The earlier words that it contradicts, if they were found in the book. */
          earlier?: {
            chapter: number;
            quote: string;
          };
        })[];
    };
    /** @description A stable code with its values, from which a client can word the text itself. */
    Cause: {
      code: string;
      [key: string]: unknown;
    };
    Problem: {
      title: string;
      status: number;
      /** @description Stable; match on this. */
      code: string;
      /** @description What happened, and what to do. */
      detail: string;
      /** @description The particulars of `detail`, by `code`. */
      values?: {
        [key: string]: unknown;
      };
      errors?: {
          path: string;
          message: string;
          cause?: components["schemas"]["Cause"];
        }[];
    };
    /** @description The provider is down or throttled, and is tried again with nobody's help. `retry` tries it now. */
    ProviderWait: {
      /** @description The provider's last words. */
      reason: string;
      since: string;
      nextTryAt: string;
    };
    Entity: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      /** @enum {string} */
      kind: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
      name: string;
      aliases: string[];
      datedAliases: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          name: string;
        })[];
      /** @description Entities that have turned out to be this one, each dated to the reveal. */
      merges: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          entityId: string;
          name: string;
        })[];
      description: string | null;
      /** @description The value of each attribute at that time. */
      facts: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          attribute: string;
          /** @description Empty, in a history, where the attribute ceased to hold. */
          value: string;
          /** @description It lapses once more of the story's days than this have passed. */
          days: number | null;
          /** @description In `/bible`: it is the last on record, but no agent is shown it any more. */
          lapsed?: boolean;
        })[];
      steps: string[] | null;
      card: ({
        /** @enum {string} */
        role: "protagonist" | "antagonist" | "supporting";
        traits: string[];
        desire: string;
        fear: string;
        sampleLines: string[];
        formsOfAddress: string;
        underPressure: string;
        atEase: string;
        never: string;
        /** @description Intended, not yet fact. The writer is not shown it. */
        arc: string;
      }) | null;
    };
    StoryEvent: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      /** @description An event with a key that is already known is not recorded again. */
      key: string;
      summary: string;
      /** @description When it happened within the story. */
      time: string;
      who: string[];
      /** @description The keys of the events that led to it. */
      causes: string[];
    };
    Thread: {
      id: string;
      name: string;
      /**
       * @description `chapter` for one that was found while writing, until it is plotted.
       * @enum {string}
       */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      setup: string;
      payoff: string | null;
      /** @description Where it is meant to be planted. */
      plantIn: number | null;
      /** @description It should be paid off from this chapter to `dueBy`. */
      dueFrom: number | null;
      dueBy: number | null;
      /** @enum {string} */
      status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
      /** @description What last happened to it. */
      note: string | null;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @description The key of the event that resolved it. */
      resolvedBy: string | null;
      history: ({
          id: string;
          /** @description True once this chapter has ended; 0 is before the story. */
          since: number;
          /** @enum {string} */
          source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
          quote: string | null;
          /** @enum {string} */
          status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
          note: string;
        })[];
    };
    Change: ({
      quote?: string;
      /** @constant */
      type: "entity";
      /** @enum {string} */
      kind: "character" | "place" | "faction" | "item" | "term" | "rule" | "ladder";
      name: string;
      aliases?: string[];
      description?: string;
      steps?: string[];
      card?: {
        /** @enum {string} */
        role: "protagonist" | "antagonist" | "supporting";
        traits: string[];
        desire: string;
        fear: string;
        sampleLines: string[];
        formsOfAddress: string;
        underPressure: string;
        atEase: string;
        never: string;
        /** @description Intended, not yet fact. The writer is not shown it. */
        arc: string;
      };
    }) | {
      quote?: string;
      /** @constant */
      type: "identity";
      name: string;
      is: string;
    } | {
      quote?: string;
      /** @constant */
      type: "fact";
      entity: string;
      attribute: string;
      /** @description Empty ends the fact. */
      value: string;
      /** @description For how many of the story's days it holds. */
      days?: number;
    } | {
      quote?: string;
      /** @constant */
      type: "relationship";
      from: string;
      to: string;
      nature: string;
    } | {
      quote?: string;
      /** @constant */
      type: "secret";
      name: string;
      truth: string;
      knownBy: string[];
      keptFrom?: string[];
      isPublic?: boolean;
    } | {
      quote?: string;
      /** @constant */
      type: "time";
      /** @description How many days have passed since the chapter before ended. */
      days: number;
      time: string;
    } | {
      quote?: string;
      /** @constant */
      type: "appointment";
      name: string;
      /** @description Empty ends the appointment. */
      what: string;
      /** @description How many days after the chapter's end it is. */
      days: number;
    } | {
      quote?: string;
      /** @constant */
      type: "event";
      key: string;
      summary: string;
      time: string;
      who: string[];
      causes: string[];
    } | ({
      quote?: string;
      /** @constant */
      type: "thread";
      name: string;
      setup: string;
      payoff?: string | null;
      plantIn?: number | null;
      dueFrom?: number | null;
      dueBy?: number | null;
    }) | ({
      quote?: string;
      /** @constant */
      type: "thread-change";
      name: string;
      /** @enum {string} */
      status: "planned" | "planted" | "advanced" | "resolved" | "dropped";
      note: string;
      event?: string;
    });
    Series: {
      /** @description The same for all its books, wherever they are imported. */
      id: string;
      /** @description That of its first book. */
      title: string;
      /** @description This book's place in it, from 1. */
      number: number;
      /** @description The title of the book before. */
      follows: string | null;
      /** @description Chapters of earlier books that had not been read into the bible which this one began with. */
      unread: number;
      /** @description Drafts in those books that were not yet versions, and so did not come along. */
      drafts: number;
      /** @description Proposed changes to that bible which were still waiting, and so are not in this one. */
      undecided: number;
    };
    WorkingCopy: {
      title: string;
      text: string;
      /** @description The version that it was typed on. 0 for the chapter after the last. */
      baseVersion: number;
      /** @description Changes with each write. Send it back, so as to overwrite nobody. */
      stamp: string;
      /** @description The editor that wrote it last. */
      writer: string | null;
      /** @description False if it is just the current version. */
      isDraft: boolean;
      /** @description The chapter is no longer in the book. */
      isGone: boolean;
      /** @description The chapter is released. This is its version, and any draft waits. */
      isLocked: boolean;
      /** @description A version that came after the draft was begun, with the one that the draft was typed on. */
      newer: {
        version: number;
        title: string;
        text: string;
        base: {
          title: string;
          text: string;
          /** @description The version that it was typed on. 0 for the chapter after the last. */
          baseVersion: number;
        };
      } | null;
    };
    Proposal: {
      id: string;
      chapter: number;
      change: components["schemas"]["Change"] | ({
        /** @constant */
        type: "chapter";
        title?: string;
        text: string;
        baseVersion?: number;
      } | ({
        /** @constant */
        type: "passage";
        /** @description Words that stand once in the chapter. */
        quote: string;
        /** @description What takes their place. */
        text: "" | string;
      }) | ({
        /** @constant */
        type: "outline";
        /** @default */
        title: "" | string;
        summary: string;
      }) | ({
        /** @constant */
        type: "plan";
        plan: {
          title: string;
          /** @default */
          stage: string;
          /**
           * @default rise
           * @enum {string}
           */
          beat: "set-up" | "rise" | "climax" | "fall";
          /** @default false */
          breather: boolean;
          /**
           * @description Keys of earlier events.
           * @default []
           */
          causes: string[];
          goal: string;
          /**
           * @default people
           * @enum {string}
           */
          conflictKind: "people" | "world" | "self";
          /** @default */
          conflict: string;
          /** @default [] */
          cast: ({
              name: string;
              /** @default */
              mood: string;
              /**
               * @default present
               * @enum {string}
               */
              appears: "present" | "memory" | "ghost" | "returned";
            })[];
          scenes: {
              /** @default */
              setting: string;
              /** @description Whom it is told through. */
              viewpoint?: string;
              action: string;
              /** @default [] */
              details: string[];
            }[];
          /** @default */
          climax: string;
          /** @default */
          twist: string;
          /** @description Whose understanding changes, and how. */
          insight: {
            /** @default */
            who: string;
            /** @default */
            learns: string;
          };
          /**
           * @description What it leaves for later chapters to grow from.
           * @default
           */
          seed: string;
          /** @description How it is to differ from the chapters before. */
          unlike?: string;
          /** @description What the reader learns. */
          learns?: string;
          /** @description What the writer is to know, and the reader not yet. */
          withheld?: string;
          /** @default [] */
          plant: string[];
          /** @description What its plants will come to mean. */
          meanings?: {
              name: string;
              means: string;
            }[];
          /** @default [] */
          resolve: string[];
          /**
           * @description Whose rank leaps or falls here, which the guard then allows.
           * @default []
           */
          leaps: string[];
          /**
           * @default question
           * @enum {string}
           */
          endingKind: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
          /** @default */
          ending: string;
        };
      }) | {
        /** @constant */
        type: "summary";
        /** @description The whole story so far. */
        text: string;
      } | {
        /** @constant */
        type: "review";
        assessment: string;
        /** @default [] */
        findings: {
            quote: string;
            message: string;
            fix?: string;
          }[];
        /** @default [] */
        strengths: string[];
      });
      gist: string;
      /** @enum {string} */
      reason: "quote-not-found" | "unknown-status" | "unknown-name" | "name-not-found" | "proposal-mode" | "outside-agent" | "conversation";
      /** @enum {string} */
      status: "pending" | "accepted" | "rejected" | "superseded";
    };
    ChapterTime: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      /** @description The day of the story on which chapter `since` ends. */
      day: number;
      daysPassed: number;
      /** @description The date and the hour, as the book gives them. */
      time: string;
    };
    Appointment: {
      id: string;
      /** @description True once this chapter has ended; 0 is before the story. */
      since: number;
      /** @enum {string} */
      source: "foundation" | "plot" | "chapter" | "author" | "earlier-book";
      quote: string | null;
      name: string;
      what: string;
      /** @description The day of the story that it is set for. */
      day: number;
    };
    /** @description The conceptions that were offered. They give the book's secrets away. */
    Development: {
      conceptions: {
          number: number;
          title: string;
          story: string;
          engine: string;
          cost: string;
          promise: string;
          hidden: string;
          lasts: string;
          critic?: {
            best: string;
            obvious: string;
            borrowed: string;
            unsustainable: string;
          };
        }[];
      /** @description The critic's first choice. Null if the critic is switched off. */
      chosen: number | null;
      /** @description The critic's, on its choice. */
      advice: string;
      /** @description The one that the author took by its number. */
      picked: number | null;
    };
    /** @description What the author has set in the charter, which no redo replaces. */
    OwnCharter: {
      conception?: {
        story?: string;
        engine?: string;
        cost?: string;
        promise?: string;
        hidden?: string;
        lasts?: string;
      };
      logline?: string;
      theme?: string;
      coreConflict?: string;
      pointOfView?: string;
      tense?: string;
      tone?: string;
      givens?: string[];
      bannedWords?: string[];
    };
    Started: {
      jobId: string;
    };
    Call: {
      id: string;
      takeId: string;
      step: string;
      agent: ("story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge") | string;
      chapter: number | null;
      round: number;
      ask: number;
      /** @description Of the last attempt, as is `outcome`. */
      model: string | null;
      outcome: ("completed" | "interrupted" | "adapted" | "overflow" | "passing" | "auth" | "quota" | "moderation" | "region" | "address" | "refused") | null;
      /** @description Its layers and cuts, before any shrinking for a small window. */
      context: ({
        tokens: number;
        /** @description Null for an agent whose context is bounded by counts alone. */
        budget: number | null;
        layers: {
            name: string;
            tokens: number;
            /** @description How many whole items were cut. */
            dropped: number;
            droppedItems: string[];
          }[];
        warnings: string[];
      }) | null;
      /** @description The overrides in its prompt. */
      overrideIds: string[];
      /** @description Why nothing from this call was used. */
      problem: string | null;
      inputTokens: number;
      cachedTokens: number;
      cacheWriteTokens: number;
      outputTokens: number;
      /** @description The endpoint reported no usage, so the tokens were counted here. */
      estimated: boolean;
      cost: number | null;
      attempts: ({
          number: number;
          endpoint: string;
          model: string;
          /** @description The body as it was sent, with the full prompt in `messages`. */
          request: {
            [key: string]: unknown;
          };
          /** @description Raw, as far as it arrived. */
          reply: string;
          reasoning: string;
          finishReason: string | null;
          /** @description Null while it is in flight. */
          outcome: ("completed" | "interrupted" | "adapted" | "overflow" | "passing" | "auth" | "quota" | "moderation" | "region" | "address" | "refused") | null;
          error: string | null;
          inputTokens: number;
          cachedTokens: number;
          cacheWriteTokens: number;
          outputTokens: number;
          /** @description The endpoint reported no usage, so the tokens were counted here. */
          estimated: boolean;
          cost: number | null;
          /** Format: date-time */
          startedAt: string;
          firstTokenMs: number | null;
          endedAt: string | null;
        })[];
    };
    Contradiction: {
      chapter: number;
      quote: string;
      /** @description To confirm or dismiss it by. */
      findingId: string;
      /** @description What it contradicts. */
      earlier: {
        chapter: number;
        quote: string;
      };
      rule: string;
      /** @enum {string} */
      severity: "warning" | "blocker";
      /** @enum {string} */
      status: "open" | "confirmed" | "dismissed" | "revised" | "forwarded";
      message: string;
      fix: string;
      /** @description Later places where the same conflict shows. */
      repeats: {
          chapter: number;
          quote: string;
          /** @description To confirm or dismiss it by. */
          findingId: string;
          message: string;
        }[];
    };
    ReaderNote: {
      chapterId: string;
      note: string;
      /** @description 0 while there has never been one. */
      version: number;
    };
    Summary: {
      version: number;
      /** @enum {string} */
      maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
      createdAt: string;
      /** @description It covers the chapters from this one to `chapter`. */
      from: number;
      chapter: number;
      text: string;
    };
    Study: {
      title: string;
      lessons: {
        opening: string;
        structure: string;
        pacing: string;
        hooks: string;
        roles: string[];
        style: string[];
      };
      /** @description Measured by code. */
      traits: {
        words: number;
        paragraphs: number;
        /** @description Mean words. */
        sentenceLength: number;
        /** @description The standard deviation of that, over the mean. */
        sentenceVariety: number;
        /** @description Mean words. */
        paragraphLength: number;
        dialogueShare: number;
        /** @description Of sentences. */
        exclamationShare: number;
      };
      /** @description The book's people and coinages, which a novel that cites this may not use. */
      names: string[];
      chapters: ({
          function: string;
          opening: string;
          pace: number;
          payoffs: {
              kind: string;
              quote: string;
            }[];
          /** @enum {string} */
          endingKind: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
          hook: string;
          cast: {
              name: string;
              role: string;
            }[];
          coinages: string[];
          chapter: number;
          traits: {
            words: number;
            paragraphs: number;
            /** @description Mean words. */
            sentenceLength: number;
            /** @description The standard deviation of that, over the mean. */
            sentenceVariety: number;
            /** @description Mean words. */
            paragraphLength: number;
            dialogueShare: number;
            /** @description Of sentences. */
            exclamationShare: number;
          };
        })[];
    };
    ComparisonEstimate: {
      calls: number;
      inputTokens: number;
      /** @description The part of inputTokens that the provider's cache should have. */
      cachedTokens: number;
      outputTokens: number;
      /** @description Null when a model has no price. */
      cost: number | null;
      currency: string;
      /** @description How many are compared. */
      chapters: number;
      /** @description The length of the whole book. */
      of: number;
      wordsPerChapter: number;
      rehearsal: boolean;
      longhand: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
      chat: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
      judges: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
    };
    ChapterDraft: {
      title: string;
      text: string;
      /** @description The version that it was typed on. 0 for the chapter after the last. */
      baseVersion: number;
      /** @description Null for the chapter after the last. */
      chapterId: string | null;
      /** @description Changes with each write. Send it back, so as to overwrite nobody. */
      stamp: string;
    };
    DraftHead: {
      id: string;
      chapterId: string | null;
      /** @description Where its chapter stands. Null if it is set aside. */
      number: number | null;
      label: string;
      title: string;
      words: number;
      setAside: ("gone" | "released" | "rewound" | "discarded" | "replaced" | "late") | null;
      /** Format: date-time */
      savedAt: string;
    };
    Impact: {
      id: string;
      chapter: number;
      /** @description Of the chapter that was edited. Null for an edit of the bible, or a change of order. */
      version: number | null;
      changes: ({
          /** @enum {string} */
          action: "added" | "retracted";
          kind: string;
          since: number;
          gist: string;
          quote: string | null;
        })[];
      chapters: ({
          chapter: number;
          /** @description The gists of the changes that it relied on. None, if it follows a changed ending. */
          on: string[];
          /** @description After a change of order: whether it now follows another chapter. */
          follows?: boolean;
          /** @description A place where it does. */
          quote: string | null;
          /**
           * @description `forwarded` is left to a coming chapter to make good, `settled` was mended or dismissed, and `undone` relied on an edit that has been taken back.
           * @enum {string}
           */
          state: "unchecked" | "holds" | "conflicts" | "forwarded" | "settled" | "undone";
          /** @description Those that still stand. Null until the checker has read it. */
          conflicts: (({
              /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
              by: string;
              rule: string;
              /** @enum {string} */
              severity: "warning" | "blocker";
              /** @description Null for a fault of the whole chapter, or something missing from it. */
              start: number | null;
              end: number | null;
              quote: string;
              message: string;
              fix: string;
              /**
               * @description Whether rewriting the paragraph would mend it.
               * @enum {string}
               */
              reach: "passage" | "chapter";
              /** @description The earlier words that it contradicts, if they were found in the book. */
              earlier?: {
                chapter: number;
                quote: string;
              };
            })[]) | null;
        })[];
      /** @description Of the check, once one is started. */
      jobId: string | null;
      /** Format: date-time */
      createdAt: string;
    };
    Job: {
      id: string;
      /** @description Whose budget and call journal it uses. */
      novelId: string;
      /** @enum {string} */
      kind: "study" | "scouting" | "cover" | "impact" | "review" | "revision" | "comments" | "question" | "check" | "chat" | "comparison" | "assist";
      /** @enum {string} */
      status: "running" | "waiting" | "completed" | "cancelled";
      done: number;
      steps: number;
      rehearsal: boolean;
      checkpoint: ({
        id: string;
        /** @enum {string} */
        kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
        chapter: number | null;
        reason: string;
        /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
        cause?: components["schemas"]["Cause"] | null;
      }) | null;
      /** Format: date-time */
      createdAt: string;
      links: {
        temporal: string | null;
      };
      providerWait: components["schemas"]["ProviderWait"] | null;
      usage: {
        /** @description Requests sent, failed ones included. */
        calls: number;
        inputTokens: number;
        /** @description Part of inputTokens. */
        cachedTokens: number;
        /** @description Another part of inputTokens: those written to the provider's cache. */
        cacheWriteTokens: number;
        outputTokens: number;
        /** @description Null when a model that was used has no price. */
        cost: number | null;
        /** @description When only some calls have a price: what those cost, and how many have none. */
        partlyPriced?: {
          cost: number;
          unpricedCalls: number;
        };
        currency: string;
        /** @description Requests whose tokens were counted here, because the endpoint reported none. */
        estimatedCalls: number;
      };
      /** @description Null until it is completed. Its shape depends on the kind. */
      result: unknown;
    };
    Novel: {
      id: string;
      title: string;
      author: string | null;
      blurb: string | null;
      /** @enum {string} */
      language: "zh" | "en";
      /** @enum {string} */
      status: "idle" | "running" | "waiting" | "paused" | "completed" | "cancelled";
      /** @enum {string} */
      phase: "foundation" | "researching" | "outlining" | "writing" | "reading" | "resting" | "finishing" | "done";
      chaptersDone: number;
      chaptersPlanned: number;
      /** @description Of those done, how many the archivist has read into the bible. */
      chaptersRead: number;
      chaptersImported: number;
      /** @description What is unread is being read now, whatever the status. */
      isReading: boolean;
      /** @description How many chapters readers have seen. */
      released: number;
      /** @description Released chapters that may be changed all the same. */
      unlocked: number[];
      pace: {
        /** @description Rest once this many chapters are written beyond the released ones. */
        buffer?: number | null;
        /** @description Write no more chapters than this in any 24 hours. */
        perDay?: number | null;
      };
      /** @description While the phase is `resting`, unless it waits for a release or for the author. */
      restsUntil: string | null;
      /** @description The chapter after the last has a draft, so the agents do not write it. */
      authorHasNext: boolean;
      /** @description A chapter that is being saved again and again is read at `until`, unless it is saved once more. */
      settling: {
        chapter: number;
        until: string;
      } | null;
      /** @enum {string} */
      place: "library" | "shelf" | "bin" | "errand";
      /** @description The novel that this was shelved or forked from. */
      copyOf: string | null;
      series: components["schemas"]["Series"] | null;
      rehearsal: boolean;
      /** @description What the author should know, such as that this is a rehearsal and why. */
      notices: string[];
      /** @description The same notices as codes. */
      noticeCauses: components["schemas"]["Cause"][];
      checkpoint: ({
        id: string;
        /** @enum {string} */
        kind: "conception" | "foundation" | "plan" | "chapter" | "final" | "quality" | "provider" | "budget" | "error";
        chapter: number | null;
        reason: string;
        /** @description The reason as a code. A review has none, nor has a checkpoint of an earlier release. */
        cause?: components["schemas"]["Cause"] | null;
      }) | null;
      providerWait: components["schemas"]["ProviderWait"] | null;
      /** @description It should be at work, and has made no progress since then. */
      stalledSince: string | null;
      usage: {
        /** @description Requests sent, failed ones included. */
        calls: number;
        inputTokens: number;
        /** @description Part of inputTokens. */
        cachedTokens: number;
        /** @description Another part of inputTokens: those written to the provider's cache. */
        cacheWriteTokens: number;
        outputTokens: number;
        /** @description Null when a model that was used has no price. */
        cost: number | null;
        /** @description When only some calls have a price: what those cost, and how many have none. */
        partlyPriced?: {
          cost: number;
          unpricedCalls: number;
        };
        currency: string;
        /** @description Requests whose tokens were counted here, because the endpoint reported none. */
        estimatedCalls: number;
      };
      budget: {
        /** @description Input plus output, over the novel's life. */
        tokens?: number | null;
        /** @description In the currency of the prices in longhand.yaml. */
        cost?: number | null;
      };
      checkpoints: {
        /** @description Choose among the conceptions before anything is built. Default: false. */
        conception?: boolean;
        foundation: boolean;
        /** @description 0 means never. */
        everyChapters: number;
        plans: boolean;
        final: boolean;
      };
      /** @enum {string} */
      onBlocked: "wait" | "continue";
      openEnded: boolean;
      /**
       * @description Which of the archivist's changes wait for the author. Default: those that code cannot verify.
       * @enum {string}
       */
      proposals: "unverified" | "all";
      /**
       * @description Whether what comes in over MCP waits for the author. Default: it does.
       * @enum {string}
       */
      outsideAgents: "propose" | "write";
      pendingProposals: number;
      /** @description The writer's context: about 6,000 tokens, about 3,500, or this many. */
      context: ("standard" | "lean") | number;
      brief: {
        premise: string;
        title: string | null;
        /** @enum {string} */
        language: "zh" | "en";
        traditional: boolean;
        study: string | null;
        preset: string;
        genre: string | null;
        structure: string;
        wordsPerChapter: number;
        material: {
          characters?: string | string[];
          outline?: string | string[];
          notes?: string | string[];
          sample?: string | string[];
          avoid?: string | string[];
        };
      };
      /** @description Give it as Last-Event-ID to hear only what happens from now on. */
      lastEventId: number;
      createdAt: string;
      workflowId: string;
      links: {
        temporal: string | null;
        /** @description A path on this server. */
        studio: string;
      };
    };
    Import: {
      /** @description Null in a preview. */
      id: string | null;
      title: string;
      author: string | null;
      /** @enum {string} */
      language: "zh" | "en";
      format: string;
      encoding: string;
      chapters: ({
          number: number;
          label: string;
          title: string;
          words: number;
          volume: string | null;
        })[];
      /** @description The start of what is kept aside, in private. */
      matter: {
        front: string;
        back: string;
      };
      warnings: string[];
      /** @description The same warnings as codes. */
      warningCauses: components["schemas"]["Cause"][];
      /** @description Of reading it into the bible, which `resume` starts. */
      estimate: {
        calls: number;
        inputTokens: number;
        /** @description The part of inputTokens that the provider's cache should have. */
        cachedTokens: number;
        outputTokens: number;
        /** @description Null when a model has no price. */
        cost: number | null;
        currency: string;
      };
    };
    Outline: {
      version: number;
      /** @enum {string} */
      maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
      createdAt: string;
      chapter: number;
      /** @default */
      title: string;
      summary: string;
      /**
       * @description What the reader is given to enjoy in it, if anything.
       * @default
       */
      payoff: string;
      /**
       * @description The threads that it is to pay off, by name.
       * @default []
       */
      resolve: string[];
    };
    Board: {
      written: ({
          /** @description No edit or move changes it. */
          id: string;
          number: number;
          label: string;
          title: string;
          words: number;
          /** @description Null until the chapter is read. */
          summary: {
            text: string;
            version: number;
          } | null;
          /** @description The first words of its text. */
          opening: string;
        })[];
      /** @description In order. A chapter that has no outline is left out. */
      coming: ({
          version: number;
          /** @enum {string} */
          maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
          createdAt: string;
          chapter: number;
          /** @default */
          title: string;
          summary: string;
          /**
           * @description What the reader is given to enjoy in it, if anything.
           * @default
           */
          payoff: string;
          /**
           * @description The threads that it is to pay off, by name.
           * @default []
           */
          resolve: string[];
          /** @description No edit or move changes it. */
          id: string;
          label: string;
          /** @description The author has given the chapter a plan, which outranks its outline. */
          hasOwnPlan: boolean;
        })[];
      /** @description Those of an imported book, and then those of the plot, written or not. */
      volumes: {
          /** @description The chapter that opens it. */
          from: number;
          title: string;
        }[];
      /** @description The first chapter that is not written. */
      next: number;
      nextPlan: ({
        title: string;
        /** @default */
        stage: string;
        /**
         * @default rise
         * @enum {string}
         */
        beat: "set-up" | "rise" | "climax" | "fall";
        /** @default false */
        breather: boolean;
        /**
         * @description Keys of earlier events.
         * @default []
         */
        causes: string[];
        goal: string;
        /**
         * @default people
         * @enum {string}
         */
        conflictKind: "people" | "world" | "self";
        /** @default */
        conflict: string;
        /** @default [] */
        cast: ({
            name: string;
            /** @default */
            mood: string;
            /**
             * @default present
             * @enum {string}
             */
            appears: "present" | "memory" | "ghost" | "returned";
          })[];
        scenes: {
            /** @default */
            setting: string;
            /** @description Whom it is told through. */
            viewpoint?: string;
            action: string;
            /** @default [] */
            details: string[];
          }[];
        /** @default */
        climax: string;
        /** @default */
        twist: string;
        /** @description Whose understanding changes, and how. */
        insight: {
          /** @default */
          who: string;
          /** @default */
          learns: string;
        };
        /**
         * @description What it leaves for later chapters to grow from.
         * @default
         */
        seed: string;
        /** @description How it is to differ from the chapters before. */
        unlike?: string;
        /** @description What the reader learns. */
        learns?: string;
        /** @description What the writer is to know, and the reader not yet. */
        withheld?: string;
        /** @default [] */
        plant: string[];
        /** @description What its plants will come to mean. */
        meanings?: {
            name: string;
            means: string;
          }[];
        /** @default [] */
        resolve: string[];
        /**
         * @description Whose rank leaps or falls here, which the guard then allows.
         * @default []
         */
        leaps: string[];
        /**
         * @default question
         * @enum {string}
         */
        endingKind: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
        /** @default */
        ending: string;
      }) | null;
      /** @description The agents have begun that one. */
      isUnderWay: boolean;
    };
    Arc: {
      from: number;
      to: number;
      /** @description Of what was written before it. */
      review: {
        working: string;
        recurring: string[];
        promise: string;
        flat: string[];
        expected: string;
        /** @default [] */
        threads: {
            name: string;
            /** @default 0 */
            dueFrom: number;
            dueBy: number;
          }[];
        shape: string;
      } | null;
      /** @description The volume, if the review revised it. */
      volume: {
        /** @description Its place in the plot's volumes, from 1. */
        number: number;
        summary: string;
        /** @description The author had edited the plot, so this is not in it. */
        isSuggestion: boolean;
      } | null;
    };
    Material: {
      characters: (string | string[]) | null;
      outline: (string | string[]) | null;
      notes: (string | string[]) | null;
      sample: (string | string[]) | null;
      avoid: (string | string[]) | null;
      /** @description For those who plot and check. The writer never sees them. */
      secrets: string | ((string | ({
          text: string;
          /** @description The chapter in which it comes out. From there on, plans may tell it. */
          revealIn?: number | null;
        }))[]);
      /** @description The cast sheet has changes that are not yet in the bible. */
      castIsUnread: boolean;
      /** @description The coming chapters are plotted again before the next is begun. */
      willReplot: boolean;
    };
    ChapterPlan: {
      version: number;
      /** @enum {string} */
      maker: "author" | "story-developer" | "story-critic" | "coordinator" | "researcher" | "world-builder" | "stylist" | "character-designer" | "plotter" | "arc-reviewer" | "planner" | "librarian" | "writer" | "polisher" | "checker" | "editor" | "sensitivity-reader" | "archivist" | "summarizer" | "publisher" | "investigator" | "analyst" | "scout" | "listener" | "cover-designer" | "painter" | "plain-chat" | "blind-judge";
      createdAt: string;
      chapter: number;
      plan: {
        title: string;
        /** @default */
        stage: string;
        /**
         * @default rise
         * @enum {string}
         */
        beat: "set-up" | "rise" | "climax" | "fall";
        /** @default false */
        breather: boolean;
        /**
         * @description Keys of earlier events.
         * @default []
         */
        causes: string[];
        goal: string;
        /**
         * @default people
         * @enum {string}
         */
        conflictKind: "people" | "world" | "self";
        /** @default */
        conflict: string;
        /** @default [] */
        cast: ({
            name: string;
            /** @default */
            mood: string;
            /**
             * @default present
             * @enum {string}
             */
            appears: "present" | "memory" | "ghost" | "returned";
          })[];
        scenes: {
            /** @default */
            setting: string;
            /** @description Whom it is told through. */
            viewpoint?: string;
            action: string;
            /** @default [] */
            details: string[];
          }[];
        /** @default */
        climax: string;
        /** @default */
        twist: string;
        /** @description Whose understanding changes, and how. */
        insight: {
          /** @default */
          who: string;
          /** @default */
          learns: string;
        };
        /**
         * @description What it leaves for later chapters to grow from.
         * @default
         */
        seed: string;
        /** @description How it is to differ from the chapters before. */
        unlike?: string;
        /** @description What the reader learns. */
        learns?: string;
        /** @description What the writer is to know, and the reader not yet. */
        withheld?: string;
        /** @default [] */
        plant: string[];
        /** @description What its plants will come to mean. */
        meanings?: {
            name: string;
            means: string;
          }[];
        /** @default [] */
        resolve: string[];
        /**
         * @description Whose rank leaps or falls here, which the guard then allows.
         * @default []
         */
        leaps: string[];
        /**
         * @default question
         * @enum {string}
         */
        endingKind: "decision" | "arrival" | "discovery" | "reversal" | "threat" | "question" | "closure";
        /** @default */
        ending: string;
      };
    };
    Investigation: {
      id: string;
      parentId: string | null;
      /** @description The agent that spawned it, or `author`. */
      parent: string;
      chapter: number | null;
      /** @enum {string} */
      trigger: "explicit" | "tag" | "fallback";
      question: string;
      tools: ("look-up" | "search" | "read-chapter" | "bible" | "ask")[];
      context: {
        injected: string[];
        trimmed: string[];
      };
      steps: ({
          /** @enum {string} */
          tool: "look-up" | "search" | "read-chapter" | "bible" | "ask";
          argument: string;
          chapter: number | null;
          result: string;
          callId: string | null;
        })[];
      result: {
        answer: string;
        /** @description Each was found in its chapter. With none, the answer is unsupported. */
        quotes: {
            chapter: number;
            quote: string;
          }[];
        /** @description For a doubt about a draft: whether the book contradicts it. */
        conflict: boolean;
        draftQuote: string;
      } | null;
      /** Format: date-time */
      spawnedAt: string;
      mergedAt: string | null;
      children: components["schemas"]["Investigation"][];
    };
    Turn: {
      /** @enum {string} */
      status: "running" | "waiting" | "completed" | "cancelled";
      rehearsal: boolean;
      /** Format: date-time */
      createdAt: string;
      jobId: string;
      question: string;
      followsUp: boolean;
      answer: string | null;
      quotes: {
          chapter: number;
          quote: string;
        }[];
      proposals: components["schemas"]["Proposal"][];
      usage: ({
        /** @description Requests sent, failed ones included. */
        calls: number;
        inputTokens: number;
        /** @description Part of inputTokens. */
        cachedTokens: number;
        /** @description Another part of inputTokens: those written to the provider's cache. */
        cacheWriteTokens: number;
        outputTokens: number;
        /** @description Null when a model that was used has no price. */
        cost: number | null;
        /** @description When only some calls have a price: what those cost, and how many have none. */
        partlyPriced?: {
          cost: number;
          unpricedCalls: number;
        };
        currency: string;
        /** @description Requests whose tokens were counted here, because the endpoint reported none. */
        estimatedCalls: number;
      }) | null;
    };
    ChapterFinding: {
      /** @description `guard`, `audit`, `author`, `outside-agent`, or the name of an agent. */
      by: string;
      rule: string;
      /** @enum {string} */
      severity: "warning" | "blocker";
      /** @description Null for a fault of the whole chapter, or something missing from it. */
      start: number | null;
      end: number | null;
      quote: string;
      message: string;
      fix: string;
      /**
       * @description Whether rewriting the paragraph would mend it.
       * @enum {string}
       */
      reach: "passage" | "chapter";
      /** @description The earlier words that it contradicts, if they were found in the book. */
      earlier?: {
        chapter: number;
        quote: string;
      };
      id: string;
      chapter: number;
      /** @enum {string} */
      status: "open" | "confirmed" | "dismissed" | "revised" | "forwarded";
      /** @description Its words, or the earlier ones that they contradict, are no longer in the book. */
      outdated: boolean;
      jobId: string | null;
    };
    SensitiveWords: {
      words: string[];
      /** @description 0 while there has never been a list. */
      version: number;
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}

export type $defs = Record<string, never>;

export type external = Record<string, never>;

export type operations = Record<string, never>;
