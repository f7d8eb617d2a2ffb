import { register } from '../../platform/register.js';
import { LabPicker } from './lab-picker.js';

register('lab-picker', LabPicker);
