import { css } from 'lit';
import { themed } from '../themed.js';

const colors = themed({ '--gold': ['#e89b00', '#ffd23e'] });

/** The start screen's buttons, the way back to it, and the line above a game. */
export const startMenuStyles = css`
  ${colors}

  [part~='toolbar'] .home {
    flex: 1 1 0;
    justify-content: start;
    gap: 0;
    min-width: var(--target, 30px);
    padding: 0;
    overflow: hidden;
    background: none;
    text-align: start;
  }

  @container (width < 17em) {
    [part~='toolbar'] .home {
      flex-basis: 100%;
    }
  }

  .home .icon {
    width: 20px;
    color: var(--soft);
  }

  [part~='toolbar'] .home b {
    padding: 0;
    overflow-wrap: normal;
    line-height: 1.1;
  }

  @media (height < 500px) {
    .fitted .start-menu {
      width: min(38em, 100%);
    }
  }

  .start-menu {
    display: grid;
    gap: 8px;
    width: min(24em, 100%);
  }

  .own-game,
  .people {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }

  .own-game .primary {
    min-width: min(12em, 100%);
    min-height: 46px;
    font-size: min(1.13em, 8.5cqw);
  }

  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .modes small {
    width: 100%;
    margin-bottom: -4px;
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
  }

  .mode {
    flex: 1 1 max(8em, 40%);
    flex-direction: column;
    gap: 0;
    min-width: auto;
    min-height: 54px;
    padding: 5px 8px;
    border-color: var(--line);
    background: var(--paper);
    box-shadow: 0 2px 0 var(--line);
    overflow-wrap: break-word;
    line-height: 1.2;
  }

  .row .mode {
    flex-basis: 4em;
    min-height: 48px;
  }

  .mode b {
    font-size: 1.07em;
  }

  .mode span {
    font-size: 0.83em;
    font-weight: 400;
  }

  .mode-bar {
    display: flex;
    align-items: center;
    min-height: 2.2em;
    margin-bottom: 6px;
    padding-inline: 10px 2px;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--wash);
    font-size: 0.93em;
    line-height: 1.15;
  }

  .mode-bar p {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 10px;
    margin: 2px 0;
  }

  [part~='toolbar'] .mode-bar {
    flex: 1 0 100%;
    order: 1;
    margin: 4px 0 0;
  }

  /* A phone on its side has room for it in the toolbar's row, and none below. */
  @media (height < 500px) and (orientation: landscape) {
    @container (width >= 40em) {
      .fitted [part~='toolbar'] .mode-bar {
        flex: 1 1 0;
        order: 0;
        margin: 0 8px 0 14px;
      }

      .fitted.with-mode-bar [part~='toolbar'] ~ .screen {
        --bars: 64px;
      }

      .fitted.with-mode-bar [part~='toolbar'] > :first-child {
        flex: 0 1 auto;
      }
    }
  }

  .mode-bar button {
    flex: 0 1 auto;
    max-width: 42%;
    overflow-wrap: break-word;
    min-height: var(--target, 34px);
    padding: 4px 8px;
    background: none;
    color: var(--accent);
  }
`;
